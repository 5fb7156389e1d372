"""The paper pad: what I saw with my own eyes, and my marks. Nothing here is deduced."""

from dataclasses import dataclass

from notepad.analysis.facts import entry_facts, header_facts
from notepad.game.entries import Suggestion
from notepad.game.game import Game
from notepad.game.jottings import Pen
from solver.model import Fact, Says

Cell = tuple[int, int]  # (card, holder)


@dataclass(frozen=True)
class Pad:
    seen: dict[Cell, bool]  # whether that holder has that card
    marks: dict[Cell, Pen]

    def holder_seen(self, card: int) -> int | None:
        return next((h for (c, h), held in self.seen.items() if held and c == card), None)

    def is_seen_out(self, card: int, envelope: int) -> bool:
        return (
            self.holder_seen(card) not in (None, envelope)
            or self.seen.get((card, envelope)) is False
        )

    def is_struck(self, card: int, envelope: int) -> bool:
        return self.is_seen_out(card, envelope) or self.marks.get((card, envelope)) is Pen.NO


def pad_of(game: Game) -> Pad:
    """Of a suggestion only a card that was shown counts, and of any other entry each plain fact."""
    setup, facts = game.setup, header_facts(game.setup)
    for logged in game.logged:
        told = entry_facts(setup, logged)
        passers = setup.seats if isinstance(logged.entry, Suggestion) else ()
        facts += [f for f in told if not (f.says is Says.LACKS and f.holder in passers)]
    whole = [holder for holder in (setup.me, setup.face_up_holder) if holder is not None]
    seen = {(card, holder): False for card in range(len(setup.cards)) for holder in whole}
    for says, holder, cards, line in facts:
        is_plain = says is Says.LACKS or (says is Says.ONE_OF and not cards[1:])
        if is_plain and not (line and holder in whole):
            seen.update({(card, holder): says is Says.ONE_OF for card in cards})
    return Pad(seen, {(mark.card, mark.holder): mark.pen for mark in game.marks.values()})


def plain_slips(game: Game) -> list[int]:
    """The entries that go against a card that I have seen, such as a pass on one of my own."""
    pad = pad_of(game)
    holders = {card: holder for (card, holder), held in reversed(pad.seen.items()) if held}

    def is_false(fact: Fact) -> bool:
        if fact.says is Says.LACKS:
            return any(holders.get(card) == fact.holder for card in fact.cards)
        elsewhere = (
            holders.get(c, fact.holder) != fact.holder or pad.seen.get((c, fact.holder)) is False
            for c in fact.cards
        )
        return fact.says is Says.ONE_OF and all(elsewhere)

    return [each.line for each in game.logged if any(map(is_false, entry_facts(game.setup, each)))]
