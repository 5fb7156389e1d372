"""The `pawns` header, as in `pawns: Scarlet, ?, Plum`."""

from notepad.common.errors import BadInput
from notepad.common.language import Phrase
from notepad.common.text import UNKNOWN
from notepad.editions.cards import SUSPECT, check_distinct
from notepad.game.setup import Setup
from notepad.log.syntax.grammar import Grammar
from notepad.log.values import items_of, joint


def read_pawns(setup: Setup, text: str) -> tuple[int | None, ...]:
    items = [
        item.strip() for part in items_of(text) for item in joint().split(part) if item.strip()
    ]
    grammar = Grammar(setup)
    pawns = tuple(None if item == UNKNOWN else grammar.card(item) for item in items)
    named = [pawn for pawn in pawns if pawn is not None]
    if len(pawns) != len(setup.players) or not {*named} <= {*setup.of_kind(SUSPECT)}:
        cause = Phrase(
            "give a suspect or ? for each of the {n} players, with commas between",
            n=len(setup.players),
        )
        raise BadInput(cause)
    check_distinct(setup.names(named))
    return pawns if named else ()
