"""An entry said back in plain words, passes included, so that a slip is seen at once."""

from collections.abc import Mapping, Sequence

from notepad.analysis.narration import has, has_not, stated
from notepad.analysis.seats import as_seen_by, is_public
from notepad.language import all_of, sentence, t
from notepad.log.entries import (
    Accusation,
    Entry,
    GameOver,
    Presence,
    SomeoneHas,
    Statement,
    Suggestion,
    Verb,
)
from notepad.log.game import Logged
from notepad.log.setup import Setup
from notepad.log.writer import entry_text
from solver.model import holds

MASK = "•"


def echo(setup: Setup, logged: Logged) -> str:
    entry = logged.entry
    match entry:
        case Suggestion(by, cards):
            asked = t("{who} suggested {cards}.", who=setup.players[by], cards=setup.listed(cards))
            return f"{asked} {sentence(_answers(setup, entry, logged.away), setup.players)}."
        case Accusation(by, (None, None, None), right):
            who = setup.players[by]
            return (
                t("{who} won.", who=who)
                if right
                else t("{who} accused wrongly, and is out.", who=who)
            )
        case Accusation(by, cards, right):
            named = {"who": setup.players[by], "cards": setup.listed(cards)}
            if right:
                return t("{who} accused {cards}, and was right.", **named)
            return t("{who} accused {cards}, and was wrong.", **named)
        case Statement():
            return sentence(_statement(setup, entry), setup.players) + "."
        case SomeoneHas(cards):
            return t("In some player's hand: {cards}.", cards=setup.listed(cards))
        case Presence(player, True):
            return t("{who} is away, and will be skipped.", who=setup.players[player])
        case Presence(player):
            return t("{who} is back.", who=setup.players[player])
        case GameOver():
            return t("The game is over.")
    raise AssertionError(entry)


def _answers(setup: Setup, entry: Suggestion, away: frozenset[int]) -> str:
    def players(seats: Sequence[int]) -> str:
        return all_of(setup.players[seat] for seat in seats)

    if entry.shows is None and (passers := entry.passers(setup, away)):
        return t("{who} had none; the rest of the answer was missed", who=players(passers))
    if entry.shows is None:
        return t("the answer was missed, so nothing is learnt")
    parts = []
    if unasked := [p for p in setup.after(entry.by) if p in away or p in entry.skipped]:
        parts.append(t("not asked: {who}", who=players(unasked)))
    if passers := entry.passers(setup, away):
        parts.append(t("{who} had none", who=players(passers)))
    for player, card in entry.shows:
        what = t("a card") if card is None else setup.cards[card].name
        names = {"who": setup.players[player], "asker": setup.players[entry.by], "card": what}
        parts.append(t("{who} showed {asker} {card}", **names))
    return "; ".join(parts if entry.shows else [*parts, t("nobody showed")])


def _statement(setup: Setup, entry: Statement) -> str:
    if entry.holder is None:
        return t("no player has {cards}", cards=setup.listed(entry.cards))
    who = setup.called(entry.holder)
    if entry.verb is Verb.ONE_OF:
        return t("{who} has one of {cards}", who=who, cards=setup.listed(entry.cards))
    if entry.verb is Verb.LACKS:
        return has_not(setup, [entry.holder], entry.cards)
    if entry.verb is Verb.REVEALS:
        return t("{who} showed everyone {cards}", who=who, cards=all_of(setup.names(entry.cards)))
    return has(setup, entry.holder, entry.cards)


def public_text(setup: Setup, entry: Entry) -> str:
    """The entry as far as the whole table knows it."""
    return entry_text(setup, as_seen_by(entry, None)) if is_public(entry) else MASK * 3


def newly_proved(setup: Setup, placed: Mapping[int, int], cells: int) -> str:
    """`cells` counts the crosses too."""
    if placed:
        return t("Proved: {fact}.", fact=stated(setup, (holds(h, c) for c, h in placed.items())))
    return t("New crosses: {n}.", n=cells) if cells else t("Nothing new is proved.")
