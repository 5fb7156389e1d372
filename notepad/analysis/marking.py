"""My own marks, looked over once the game is done."""

from typing import NamedTuple

from notepad.analysis.pad import pad_of
from notepad.analysis.timeline import Timeline
from notepad.game.jottings import Mark, Pen


class Find(NamedTuple):
    mark: Mark
    marked: int | None  # the turn; None if I never did
    provable: int | None  # the first turn after which it was proved, if any in play


class Marking(NamedTuple):
    found: list[Find]  # true ticks and struck rows
    crosses: int  # other true marks
    missed: list[Find]  # cards that could have been placed
    wrong: list[Find]
    unchecked: int  # marks on which the log is silent


def marking_of(timeline: Timeline) -> Marking | None:
    """None without marks, or if the log contradicts itself and so can judge none."""
    game, truth = timeline.game, timeline.last
    marks = {n: m for n, m in game.marks.items() if m.pen is not Pen.MAYBE and game.in_play(n)}
    if not marks or timeline.broken_at:
        return None
    played = [(game.turn_at(m.line), m.after) for m in timeline.moments if game.in_play(m.line)]
    course, pad = (
        [(0, timeline.opening), *played],
        pad_of(game.only(filter(game.in_play, game.entries))),
    )

    def find(mark: Mark, line: int | None) -> Find:
        turns = (
            n for n, then in course if then.odds[mark.card][mark.holder] == (mark.pen is Pen.YES)
        )
        return Find(mark, None if line is None else game.turn_at(line), next(turns, None))

    found, wrong, crosses, unchecked = [], [], 0, 0
    for line, mark in marks.items():
        chance = truth.odds[mark.card][mark.holder]
        if 0 < chance < 1:
            unchecked += 1
        elif chance != (mark.pen is Pen.YES):
            wrong.append(find(mark, line))
        elif mark.pen is Pen.NO and mark.holder != game.setup.envelope:
            crosses += 1
        elif pad.holder_seen(mark.card) is None:
            found.append(find(mark, line))
    noted = {each.mark.card for each in found}
    missed = [
        find(Mark(card, holder, Pen.YES), None)
        for card, holder in course[-1][1].placed.items()
        if card not in noted and pad.holder_seen(card) is None
    ]
    return Marking(found, crosses, sorted(missed, key=lambda f: f.provable or 0), wrong, unchecked)
