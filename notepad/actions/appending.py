"""Add many lines in one go. One by one, each would have the whole log read and counted again."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from notepad.actions.actions import Add, Note
from notepad.actions.changes import note_line, typed
from notepad.actions.state import State
from notepad.analysis.facts import entry_facts, knowledge_of
from notepad.analysis.position import counted, position_from
from notepad.analysis.timeline import Moment
from notepad.common.errors import BadInput
from notepad.common.limits import one_budget
from notepad.log.reader import saved_form
from notepad.log.rows import heading_of
from notepad.log.syntax.grammar import grammar_of
from notepad.log.syntax.signs import is_blank


class Appended(NamedTuple):
    taken: int  # of the texts, blank ones included
    after: State
    moments: dict[int, Moment]  # by line; the other new lines are notes


def appended(state: State, texts: Iterable[str]) -> Appended:
    """Takes the plain entries and notes at the start of `texts`. It stops before any line that
    needs more than its echo: one that is refused, contradicts, solves the case or is no entry."""
    saved = list(_saved_forms(state, texts))
    start, new = len(state.lines), [text for text in saved if text]
    after = state.with_lines((*state.lines, *new))
    if after.unreadable:
        new = new[: max(min(fault.line or 0 for fault in after.unreadable.faults) - start - 1, 0)]
        after = state.with_lines((*state.lines, *new))
    moments = {moment.line: moment for moment in _moments(state, after)}
    stops = (n for n in after.need_game().entries if n > start and n not in moments)
    new = new[: next(stops, start + len(new) + 1) - start - 1]
    places = [n for n, text in enumerate(saved) if text] + [len(saved)]
    return Appended(places[len(new)], after.with_lines((*state.lines, *new)), moments)


def _saved_forms(state: State, texts: Iterable[str]) -> Iterator[str]:
    game = state.need_game()
    with suppress(BadInput):
        for text in texts:
            action = typed(state, text)
            if is_blank(text) and not text.partition("#")[2].strip():
                yield ""
            elif isinstance(action, Note):
                yield note_line(action)
            elif isinstance(action, Add) and not heading_of(grammar_of(game.setup), text):
                yield saved_form(game, text, len(game.lines) + 1)
            else:
                return


def _moments(state: State, after: State) -> Iterator[Moment]:
    game, before = state.need_game(), state.position
    known = knowledge_of(game)
    with suppress(BadInput):
        for logged in after.need_game().logged[len(game.entries) :] if before else ():
            assert before
            if after.need_game().too_late(logged.line, logged.entry):
                return
            position, more = before, known.learn(entry_facts(game.setup, logged))
            if more != known:
                with one_budget():
                    if not (count := counted(more)).deals:
                        return
                    position = position_from(game.setup, count)
            if position.solved and not before.solved:
                return
            yield Moment(logged, before, position)
            known, before = more, position
