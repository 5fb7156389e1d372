"""What an Undo or a Redo did, in words that the whole table may read."""

from notepad.actions.state import State
from notepad.common.language import Language
from notepad.log.lines import differences
from notepad.wording.echo import public_echo


def stepped(say: Language, was: State, now: State, redone: bool) -> str:
    what = _change(say, was, now) if redone else _change(say, now, was)
    return say("Redone: {what}", what=what) if redone else say("Undone: {what}", what=what)


def _change(say: Language, before: State, after: State) -> str:
    changes = differences(before.lines, after.lines)
    if not (changes and before.game and after.game):
        return say("a change to the log.")
    if before.game.setup != after.game.setup:
        return say("a change to the set-up.")
    line, old, new = changes[-1]
    game = before.game if new is None else after.game
    logged = next((each for each in game.logged if each.line == line), None)
    what = public_echo(say, game.setup, logged) if logged else say("a note.")
    if new is None:
        return say("the deletion of line {n}: {what}", n=line, what=what)
    return what if old is None else say("the change to line {n}: {what}", n=line, what=what)
