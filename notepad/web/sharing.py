"""The page's request to bring a game in step with its table."""

from itertools import groupby

from notepad.actions.sharing import InStep, Link, author_of, for_keeping, in_step
from notepad.actions.state import State, state_of
from notepad.common.decoding import lines_of, text_of
from notepad.common.language import Language
from notepad.exports.values import Json
from notepad.log.lines import Lines, carried_over
from notepad.log.writer import entry_text
from notepad.table.record import Record, Row
from notepad.web.request import Request
from notepad.wording.echo import public_echo
from notepad.wording.names import author_name, level_name


def synced(request: Request, state: State) -> Json:
    """Returns my log, the record that the host should have, and what the page must remember."""
    fields, game = request.fields, state.need_game()
    if "alone" in fields:
        return {"log": request.log, "record": for_keeping(game) if game.over else ""}
    mine, theirs, header = ("".join(fields.all(name)) for name in ("mine", "theirs", "header"))
    link = Link(fields.text("phone"), Record.read(mine) if mine else None, header)
    hosts = link.record if theirs == mine else Record.read(theirs) if theirs else None
    step = in_step(state, link, hosts)
    record, after = step.merged.record, step.state
    me = author_of(after.need_game().setup)
    others = [(row, entry_text(record.setup, row.entry)) for row in record.rows if row.entry]
    others = [(row, text) for row, text in others if not _is_mine(row, link.phone, me)]
    return {
        "log": text_of(after.lines),
        "record": record.text,
        "header": step.link.header,
        "past": history_after(request, state, after),
        "shared": {
            "logged": [[text, row.by] for row, text in others if row.version == 1],
            "changed": [[text, row.by] for row, text in others if row.version > 1],
            "news": _news(request.say, step),
            "rematch": fields.text("rematch"),
        },
    }


def _is_mine(row: Row, phone: str, me: str) -> bool:
    return row.is_from(phone) if row.version == 1 else row.by == me


def history_after(request: Request, before: State, after: State) -> Json:
    """Carries what Undo and Redo would bring back over a change that is not one of their steps."""
    is_same_table = before.setup == after.setup
    return {
        way: _carried(request.fields.all(way), before, after) if is_same_table else []
        for way in ("past", "future")
    }


def _carried(logs: list[str], before: State, after: State) -> list[str]:
    """The next step is last. One that changes nothing any more is dropped, and all are if the next
    could not be read."""
    steps: list[Lines] = [carried_over(lines_of(log), before.lines, after.lines) for log in logs]
    steps = [lines for lines, _ in groupby([*steps, after.lines])][:-1]
    return [*map(text_of, steps)] if steps and state_of(steps[-1]).game else []


def _news(say: Language, step: InStep) -> str:
    """Tells of a change by another player that the echo of the last turn would not show."""
    mine, record = step.mine, step.merged.record
    if record.head != mine.head and mine.head.version and record.setup != mine.setup:
        who, level = author_name(say, record.head.by), record.setup.level
        if level is mine.setup.level:
            return say("{who} changed the set-up.", who=who)
        return say("{who} changed the help to: {level}.", who=who, level=level_name(say, level))
    now = {row.id: row for row in record.rows}
    for place, old in reversed([*enumerate(mine.under(record).rows, 1)]):
        new = now.get(old.id, old)
        if new != old and (logged := mine.under(record).game.logged_on(place)):
            who = author_name(say, new.by)
            if new.entry and new.entry != old.entry:
                turn = record.game.turn_of[record.rows.index(new) + 1]
                return say("{who} changed turn {n}.", who=who, n=turn)
            if not new.entry:
                what = public_echo(say, record.setup, logged)
                return say("{who} took back: {what}", who=who, what=what)
    if step.merged.copies:
        return say("That turn was logged already, so it counts once.")
    return ""
