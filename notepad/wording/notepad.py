"""What stands beside the grid: the envelopes, the "one of" facts, and whether to accuse."""

from collections.abc import Mapping, Sequence

from notepad.advice.guess import Guess, Since
from notepad.advice.habits import Hunch
from notepad.advice.recommendation import LEAST_GAMBLE, Move, Recommendation, Status
from notepad.analysis.position import OneOf, Position, Solution
from notepad.common.language import Language
from notepad.game.game import Game
from notepad.game.setup import Setup
from notepad.wording.names import called
from notepad.wording.prose import (
    GAP,
    Columns,
    Prose,
    Sentence,
    Tone,
    capitalised,
    disagreement,
    turns_named,
)

_ENVELOPES_LISTED, _HUNCHES_LISTED, _SILENCES_TOLD = 5, 3, 2


def extent(say: Language, game: Game, position: Position) -> Sentence:
    if position.estimated:
        return Sentence(
            say("ESTIMATES: the log contradicts itself, so nothing is certain."), Tone.BAD
        )
    entries = say.count("{n} entry", "{n} entries", len(game.entries))
    deals = say.count("{n} deal fits", "{n} deals fit", position.deals)
    return Sentence(f"{entries}, {deals}", Tone.FAINT)


def after_leaving(say: Language, game: Game) -> Sentence | None:
    text = say(
        "The grid is of the first deal. A card shown since {who} left may have been dealt round, "
        "so the odds use less than is known.",
        who=say.all_of(game.setup.players[player] for player in sorted(game.left)),
    )
    return Sentence(text, Tone.WARN) if game.left else None


def envelopes(say: Language, setup: Setup, solutions: Sequence[Solution]) -> Prose:
    return [
        Sentence(f"  {say.percent(chance, 1):>5}  {setup.listed(cards)}", share=chance)
        for cards, chance in solutions[:_ENVELOPES_LISTED]
    ]


def likeliest_envelopes(say: Language, position: Position) -> Prose:
    if position.solved:
        return []
    exact = say("Likeliest envelopes, of {n}", n=len(position.solutions))
    title = Sentence(
        say("Likeliest envelopes (estimate)") if position.estimated else exact, Tone.STRONG
    )
    return [title, *envelopes(say, position.setup, position.solutions), GAP]


def one_of_heading(say: Language) -> str:
    return say("Holds one of")


def one_of(say: Language, game: Game, fact: OneOf) -> Sentence:
    (holder, n, cards, struck, line), setup = fact, game.setup
    who, names = capitalised(called(say, setup, holder), setup.players), setup.names(cards)
    what = say.any_of(names) if n == 1 else say("{n} of {cards}", n=n, cards=", ".join(names))
    source = say("by the size of the hand")
    if line:
        source = turns_named(say, game, [line])
    source += f"; {say('not')} {setup.listed(struck)}" if struck else ""
    return Sentence(f"  {who}: {what}", aside=f"({source})")


def seen_by_rivals(say: Language, setup: Setup, seen: Mapping[int, set[int]]) -> Sentence | None:
    parts = [
        f"{setup.players[p]}: {setup.listed(sorted(mine))}" for p, mine in seen.items() if mine
    ]
    text = say("Seen of my cards: {seen}", seen="; ".join(parts))
    return Sentence(text, Tone.FAINT) if parts else None


def silences(say: Language, setup: Setup, guess: Guess) -> list[Sentence]:
    """Says why the best guess is not the likeliest by the exact odds, or may soon not be."""
    said = []
    for player, cards, since in guess.unanswered[:_SILENCES_TOLD]:
        named = {"who": setup.players[player], "cards": say.any_of(setup.names(cards))}
        texts = {
            Since.SILENT: say(
                "Nobody answered {who}, and no accusation came, so {who} probably holds {cards}.",
                **named,
            ),
            Since.AT_TURN: say(
                "Nobody answered {who}. If no accusation comes, {who} probably holds {cards}.",
                **named,
            ),
            Since.WALKING: say("Nobody answered {who}, who may be on the way to accuse.", **named),
        }
        said.append(Sentence(texts[since]))
    return said


def grounds_of(say: Language, setup: Setup, advised: Recommendation) -> list[Sentence]:
    """Returns what goes before the recommendation."""
    return silences(say, setup, advised.guess) if advised.status is Status.OPEN else []


def closest_rival(say: Language, setup: Setup, advised: Recommendation) -> list[Sentence]:
    if advised.closest is None:
        return []
    who, chance = setup.players[advised.closest.player], say.about(advised.closest.threat)
    text = say("{who} is closest: an estimated {chance} to win next turn.", who=who, chance=chance)
    return [Sentence(text if advised.checked else say("{who} may be close.", who=who))]


def recommended(say: Language, setup: Setup, advised: Recommendation) -> Sentence:
    cards, chance = setup.listed(advised.cards), say.percent(advised.chance, 1)
    now = say.percent(advised.chance)
    if not advised.is_exact:
        chance = now = say("an estimated {chance}", chance=say.about(advised.chance))
    if advised.disputed:
        return disagreement(say)
    if advised.move is Move.NONE:
        return Sentence(_no_turn_left(say, advised, cards), Tone.STRONG)
    if advised.move is Move.ACCUSE:
        return Sentence(say("SOLVED. Accuse {cards}: it is proved.", cards=cards), Tone.SOLVED)
    if advised.move is Move.ASK:
        return Sentence(
            say("SOLVED. Accuse {cards}, but double-check first.", cards=cards), Tone.SOLVED
        )
    if advised.estimated:
        return Sentence(_estimated(say, advised, cards), Tone.WARN)
    if advised.move is Move.WEIGH:
        text = say(
            "Not proved. Best: {cards}, {chance}. Ask for advice before a gamble.",
            cards=cards,
            chance=chance,
        )
        return Sentence(text, Tone.WARN)
    if advised.move is Move.WAIT and advised.chance < LEAST_GAMBLE:  # nothing to weigh yet
        left = len(advised.guess.solutions)
        return Sentence(say("Not solved yet: {n} solutions are left.", n=left))
    if advised.move is Move.WAIT and not advised.tells_forecast:
        text = say("Do not accuse yet. Best: {cards}, {chance}.", cards=cards, chance=chance)
        return Sentence(text, Tone.WARN)
    if advised.sureness:
        slipped = say.about(advised.with_slips)
        now = say("{exact} ({estimate} with slips)", exact=now, estimate=slipped)
    later = say.about(advised.passing or 0)
    if advised.move is Move.WAIT:
        text = say(
            "Wait: accusing now is right {now} of the time; playing on wins an estimated {later}.",
            now=now,
            later=later,
        )
        return Sentence(text)
    text = say(
        "A gamble pays: if your suggestion is made or out of reach, accuse {cards}.", cards=cards
    )
    text = say("A gamble pays: accuse {cards} now.", cards=cards) if advised.has_asked else text
    odds = say("It is right {now} of the time.", now=now)
    if advised.tells_forecast:
        odds = say(
            "It is right {now} of the time; waiting a round wins an estimated {later}.",
            now=now,
            later=later,
        )
    return Sentence(f"{text} {odds}", Tone.WARN)


def _estimated(say: Language, advised: Recommendation, cards: str) -> str:
    chance = say.roughly(advised.chance)
    best = say("Estimate only. Best: {cards}, {chance}.", cards=cards, chance=chance)
    then = {
        Move.WEIGH: say("Ask for advice before a gamble."),
        Move.WAIT: say("Do not accuse yet."),
        Move.GAMBLE: say("A gamble looks better than waiting."),
    }
    return f"{best} {then[advised.move]}"


def conclusion(say: Language, game: Game, advised: Recommendation) -> Prose:
    """Returns the recommendation; and once the case is solved, how sure that is and what to ask."""
    prose: Prose = [recommended(say, game.setup, advised)]
    if advised.sureness and advised.move in (Move.ACCUSE, Move.ASK):
        from notepad.wording.sureness import sureness_prose  # most screens can do without

        prose += sureness_prose(say, game, advised.sureness)
    return prose


def _no_turn_left(say: Language, advised: Recommendation, cards: str) -> str:
    proved = advised.chance == 1
    if advised.status is Status.OUT:
        out = say("You are out, but still answer the others.")
        out = say("You have left the game.") if advised.has_left else out
        return f"{out} {say('It is {cards}.', cards=cards)}" if proved else out
    if proved:
        return say("The game is over. It was {cards}.", cards=cards)
    if advised.estimated:
        return say("The game is over.")
    return say("The game is over, with the envelope still unproved.")


def hunch_prose(say: Language, position: Position, hunch: Hunch) -> Prose:
    setup = position.setup
    if not hunch.odds:
        what = say("the estimate from what the players asked")
        return [Sentence(say("Left out, as too slow to count: {what}.", what=what), Tone.WARN), GAP]
    rows = [[say("In the envelope"), say("Exact"), say("Estimate")]]
    for card, estimate in enumerate(hunch.odds):
        if 0 < (exact := position.odds[card][setup.envelope]) < 1:
            rows.append([setup.cards[card].name, say.percent(exact), say.about(estimate)])
    for cards, estimate in hunch.solutions[:_HUNCHES_LISTED] if not position.solved else ():
        rows.append(
            [setup.listed(cards), say.percent(position.chance_of(cards)), say.about(estimate)]
        )
    note = Sentence(
        say(
            "The estimate reads what the players asked. It proves nothing, "
            "and on recorded games between people it made no clear difference."
        ),
        Tone.FAINT,
    )
    return [Columns(rows, (1, 2)), note, GAP] if len(rows) > 1 else []


def the_walk(say: Language, advised: Recommendation) -> list[Sentence]:
    return [Sentence(say("To accuse, you must first walk to the middle."))] if advised.walk else []
