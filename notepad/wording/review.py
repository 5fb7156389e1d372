"""A finished game looked over."""

from notepad.advice.adviser import Idea
from notepad.advice.review import Choice, Review
from notepad.analysis.hindsight import Chance
from notepad.language import Language
from notepad.log.game import Game
from notepad.wording.names import stated
from notepad.wording.prose import GAP, Prose, Sentence, Tone


def review_sections(say: Language, game: Game, review: Review) -> dict[str, list[str]]:
    """Heading -> sentences. The terminal and the page both show these."""
    setup = game.setup
    if review.solved_at is None:
        solved = [say("The envelope never became certain.")]
    else:
        solved = [say("The envelope was certain after line {n}.", n=review.solved_at)]
        if setup.me is not None:
            late = say.count(
                "{who} made {n} suggestion after that.",
                "{who} made {n} suggestions after that.",
                review.turns_after,
                who=setup.players[setup.me],
            )
            solved.append(late)
    telling = [
        say(
            "Line {n}: {envelope} bits about the envelope, {deal} about the whole deal.",
            n=m.line,
            envelope=say.number(m.envelope_bits, 1),
            deal=say.number(m.bits, 1),
        )
        for m in review.telling
    ]
    accusations = [
        say(
            "Line {n}: {who} accused {cards}, at {chance} on this notepad: {result}.",
            n=line,
            who=setup.players[entry.by],
            cards=setup.listed(entry.cards),
            chance="?" if None in entry.cards else say.percent(chance, 1),
            result=say("right") if entry.right else say("wrong"),
        )
        for line, entry, chance in review.accusations
    ]
    misfits = [
        say("Line {n}: in fact {truth}.", n=n, truth=stated(say, setup, truths))
        for n, truths in review.misfits.items()
    ]
    sections = {
        say("Solved"): solved,
        say("Entries that told most"): telling,
        say("Suggestions beside the advice (estimates, on what was known then)"): [
            _choice(say, game, c) for c in review.choices
        ],
        say("Accusations"): accusations,
        say("Who could have won first"): [_chance(say, game, chance) for chance in review.chances],
        say("Entries that do not fit the hands"): misfits,
    }
    return {heading: texts for heading, texts in sections.items() if texts}


def _choice(say: Language, game: Game, choice: Choice) -> str:
    def judged(idea: Idea) -> str:
        return say(
            "{cards} (settles {settles}, best guess after {best})",
            cards=game.setup.listed(idea.cards),
            settles=say.about(idea.settles),
            best=say.about(idea.best_after),
        )

    line, played, advised, in_that_room = choice
    if played == advised:
        return say("Line {n}: {played}, just as advised.", n=line, played=judged(played))
    ideas = {"n": line, "played": judged(played), "advised": judged(advised)}
    if played.as_good_as(advised):
        return say("Line {n}: {played} was about as good as the advice, {advised}.", **ideas)
    text = say("Line {n}: {played}. The advice was better: {advised}.", **ideas)
    if played.as_good_as(in_that_room):
        return f"{text} {say('In that room nothing was better.')}"
    if in_that_room == advised:
        return text
    return f"{text} {say('In that room: {idea}.', idea=judged(in_that_room))}"


def _chance(say: Language, game: Game, chance: Chance) -> str:
    who = game.setup.players[chance.player]
    if chance.certain_at is None:
        return say("{who} could never be certain.", who=who)
    if chance.turn is None:
        return say(
            "{who} could be certain after line {n}, but had no turn left.",
            who=who,
            n=chance.certain_at,
        )
    return say(
        "{who} could be certain after line {n}, and accuse on the turn of line {turn}.",
        who=who,
        n=chance.certain_at,
        turn=chance.turn,
    )


def review_prose(say: Language, game: Game, review: Review) -> Prose:
    return [
        line
        for heading, texts in review_sections(say, game, review).items()
        for line in (
            GAP,
            Sentence(heading, Tone.STRONG),
            *(Sentence(f"  {text}") for text in texts),
        )
    ]
