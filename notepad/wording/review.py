"""A finished game looked over, in the same words for the terminal, the page and the phone."""

from notepad.actions.replaying import Replay
from notepad.advice.review import Accused
from notepad.common.language import Language
from notepad.game.game import Game
from notepad.wording.addressing import for_anyone, reader_of
from notepad.wording.echo import echo
from notepad.wording.lead import chance_sentence, lead, result, warning
from notepad.wording.lessons import taught
from notepad.wording.marking import levels_told, marks_told
from notepad.wording.names import players, stated
from notepad.wording.prose import Prose, Sentence, Tone, section
from notepad.wording.suggestions import cut_down, judged
from notepad.wording.turns import chance_text, step_of, step_title, turns_named


def opening(say: Language, replay: Replay) -> list[Sentence]:
    game = replay.game
    say, lessons = for_anyone(say, game), replay.lessons
    first = [*warning(say, replay), result(say, game)]
    return [*first, *(taught(say, game, each).remark for each in lessons), *remarks(say, replay)]


def remarks(say: Language, replay: Replay) -> list[Sentence]:
    """What follows the lessons."""
    return [*lead(say, replay), *levels_told(say, replay.game), *_left_out(say, replay)]


def own_work(say: Language, game: Game) -> str:
    """The heading of what I worked out myself."""
    who = reader_of(say, game)
    return say("Your own detective work") if who.context else say("Worked out by {who}", who=who)


def sections(say: Language, replay: Replay) -> dict[str, list[Sentence]]:
    """Heading -> sentences."""
    game, review, setup = replay.game, replay.review, replay.game.setup
    say, marking = for_anyone(say, game), replay.marking
    is_fair = not review.unknown_hands and not review.chances_left_out
    found = {
        own_work(say, game): marks_told(say, game, marking) if marking else [],
        say("What does not fit the hands shown afterwards"): [
            _at(say, game, line, say("In fact {truth}.", truth=stated(say, setup, truths)))
            for line, truths in review.misfits.items()
            if line in game.entries  # another seat never saw what only I learnt
        ],
        say("Turning points"): [
            _at(say, game, moment.line, cut_down(say, moment)) for moment in review.turning_points
        ],
        say("The questions, judged on what was known then"): _questions(say, replay),
        say("Accusations"): [
            _at(say, game, each.line, _accusation(say, game, each)) for each in review.accusations
        ],
        say("Who could have won first") if is_fair else say("When they could have known"): _chances(
            say, replay
        ),
    }
    return {heading: sentences for heading, sentences in found.items() if sentences}


def review_prose(say: Language, replay: Replay) -> Prose:
    prose: Prose = [*opening(say, replay)]
    for heading, sentences in sections(say, replay).items():
        prose += section(heading, sentences)
    return prose


def _at(say: Language, game: Game, line: int, text: str) -> Sentence:
    return Sentence(f"{step_title(say, game, line)}: {text}", turn=step_of(game, line))


def _questions(say: Language, replay: Replay) -> list[Sentence]:
    game, review = replay.game, replay.review
    texts = dict.fromkeys(review.unheard, say("Not judged, as the log lacks one of the cards."))
    for choice in review.choices:
        texts[choice.line] = judged(say, game.setup, choice)
        if choice.loss and any(m.line == choice.line for m in review.turning_points):
            texts[choice.line] += " " + say("It still turned out well.")
    return [_at(say, game, line, texts[line]) for line in sorted(texts)]


def _chances(say: Language, replay: Replay) -> list[Sentence]:
    game, chances = replay.game, replay.review.chances * replay.review.compares
    said = [chance_sentence(say, game, chance) for chance in chances if chance.certain_at]
    if never := [chance.player for chance in chances if not chance.certain_at]:
        who = players(say, game.setup, never)
        said.append(Sentence(say("By the log, {who} could never be certain.", who=who)))
    return said


def _accusation(say: Language, game: Game, accused: Accused) -> str:
    logged = next(each for each in game.logged if each.line == accused.line)
    said, chance = echo(say, game.setup, logged), accused.chance
    if chance is None:
        return said
    if chance in (0, 1):
        verdict = (
            say("This notepad had proved it.") if chance else say("This notepad had ruled it out.")
        )
        return f"{said} {verdict}"
    return f"{said} " + say(
        "This notepad gave it a chance of {chance}.", chance=chance_text(say, chance)
    )


def _left_out(say: Language, replay: Replay) -> list[Sentence]:
    game, review = replay.game, replay.review
    parts = []
    if lines := replay.timeline.left_out:
        parts.append(say("the figures for {turns}", turns=turns_named(say, game, lines)))
    if review.choices_left_out:
        turns = turns_named(say, game, review.choices_left_out)
        parts.append(say("the advice for {turns}", turns=turns))
    if review.chances_left_out:
        who = players(say, game.setup, review.chances_left_out)
        parts.append(say("when {who} could have known", who=who))
    text = say("Left out, as too slow to count: {what}.", what="; ".join(parts))
    return [Sentence(text, Tone.WARN)] if parts else []
