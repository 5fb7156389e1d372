"""My own marks as they are typed, and the queries of the levels below the solver's."""

from contextlib import suppress

from notepad.actions.actions import Jot
from notepad.actions.state import State
from notepad.analysis.hinting import Doubt, Hint, doubtful_mark, hint_in
from notepad.common.errors import BadInput
from notepad.common.language import Phrase
from notepad.common.text import UNKNOWN
from notepad.game.entries import Statement, Verb
from notepad.game.jottings import Mark, Pen
from notepad.game.setup import Setup
from notepad.languages import vocabulary
from notepad.log.syntax.grammar import grammar_of


def typed_marks(setup: Setup, text: str) -> Jot:
    """`rope bob no`, or `bob lacks rope, hall`. A cell alone is ticked, and a card struck out."""
    grammar, words = grammar_of(setup), text.split()
    if not words:
        card, who = setup.cards[0].name, setup.players[-1]
        raise BadInput(Phrase("name a cell, as in `mark {card} {who} no`", card=card, who=who))
    with suppress(BadInput):
        entry = grammar.entry(text)
        if isinstance(entry, Statement) and entry.holder is not None:
            pen = {Verb.LACKS: Pen.NO, Verb.ONE_OF: Pen.MAYBE}.get(entry.verb, Pen.YES)
            return Jot(tuple(Mark(card, entry.holder, pen) for card in entry.cards))
    named = Pen.MAYBE if words[-1] == UNKNOWN else vocabulary.pens.meaning(words[-1])
    marked, holder = grammar.cell(" ".join(words[:-1] if named and words[1:] else words))
    pen = Pen(named) if named and words[1:] else Pen.NO if holder is None else Pen.YES
    return Jot((Mark(marked, setup.envelope if holder is None else holder, pen),))


def hint_for(state: State) -> Hint | None:
    return hint_in(state.need_game(), state.need_position())


def mark_to_doubt(state: State) -> Doubt | None:
    return doubtful_mark(state.need_game(), state.need_position())
