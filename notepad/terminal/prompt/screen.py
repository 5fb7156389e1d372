"""What fills the play screen above the prompt, at a given size, and the toolbar below it."""

from rich.cells import cell_len
from rich.text import Text

from notepad.actions.grid import Grid
from notepad.advice.recommendation import Status
from notepad.common.limits import one_budget
from notepad.game.game import Game
from notepad.terminal.prompt.pad import warning_rows
from notepad.terminal.prompt.session import Session
from notepad.terminal.views.grid import (
    conclusion,
    grid_rows,
    legend,
    one_of,
    pad_rows,
    verdict_rows,
)
from notepad.terminal.views.rows import BAD, FAINT, Rows, blank, drawn, plain, wrapped
from notepad.wording.contradiction import standing
from notepad.wording.names import level_name
from notepad.wording.notepad import extent, seen_by_rivals

_WIDE = 72
_ROWS_OF_MESSAGE = 6  # kept free, so that the grid holds its layout from turn to turn


def body(session: Session, width: int, height: int) -> Rows:
    """Draws all that is above the prompt. It may be taller than `height`, and then scrolls."""
    with one_budget():
        rows = _content(session, width, height)
    return [blank()] * (height - len(rows)) + rows


def _content(session: Session, width: int, height: int) -> Rows:
    say, message, question, state = session.say, session.message, session.question, session.state
    error = session.trouble_rows(question.error) if question and question.error else []
    if session.hidden:
        error = [Text(say("Not taken. Esc shows why."), BAD)] if error else []
        notice = Text(say("Hidden. You can still type entries; Esc shows the notepad."), FAINT)
        return wrapped([notice, blank(), *plain(message.public), *error], width)
    error_first = question and question.keys
    said = wrapped([*error, *message.rows] if error_first else [*message.rows, *error], width)
    if not session.saved or message.setting_up:
        return said
    if state.game and not state.game.setup.solves:
        return _with_pad(session, state.game, said, width, height)
    if message.page and state.position is None:
        return said
    if state.trouble and not session.overview_if_any:
        return [*wrapped([*session.trouble_rows(state.trouble), blank()], width), *said]
    return _with_grid(session, said, width, height)


def _with_pad(session: Session, game: Game, said: Rows, width: int, height: int) -> Rows:
    below = said + wrapped(warning_rows(session) + session.expected, width)
    rows = pad_rows(session.say, game, width, height - max(len(below), _ROWS_OF_MESSAGE // 2))
    if len(rows + below) > height and session.message.page:
        return said
    return [*rows, *[blank()] * (height - len(rows + below)), *below]


def _with_grid(session: Session, said: Rows, width: int, height: int) -> Rows:
    say, message, overview = session.say, session.message, session.overview
    below = said + ([] if message.imagined else wrapped(_last_words(session), width))
    below += wrapped(session.expected, width)
    position = message.imagined or overview.position
    grid = Grid.of(position, session.view, overview.game, message.changed)
    facts = bool(overview.facts) and not message.imagined
    rows: Rows = []
    if overview.diagnosis:
        rows = wrapped(drawn([extent(say, overview.game, overview.position)]), width)
    free = height - len(rows) - max(len(below) + facts, _ROWS_OF_MESSAGE)
    rows += grid_rows(say, grid, width, free)
    if len(rows) + facts + len(below) > height and message.page:
        return said

    def add_if_it_fits(more: Rows) -> None:
        more = wrapped(more, width)
        rows.extend(more if len(rows + more + below) + facts <= height else [])

    new_game = len(overview.game.entries) < 2
    if new_game:
        add_if_it_fits([legend(say, grid)])
    if facts:
        rows += one_of(say, overview, width, height - len(rows + below))
        facts = False
    add_if_it_fits(drawn([seen_by_rivals(say, overview.game.setup, overview.seen)]))
    if not new_game:
        add_if_it_fits([legend(say, grid, changes=True)])
    return [*rows, *[blank()] * (height - len(rows + below)), *below]


def _last_words(session: Session) -> Rows:
    say, overview = session.say, session.overview
    if session.message.page:  # which may well say the rest
        return [] if session.message.has_verdict else conclusion(say, overview)[:1]
    rows = verdict_rows(say, overview)
    if overview.diagnosis:
        rows[:0] = drawn([standing(say, overview.diagnosis)])
        rows[0].append(" " + say("Type `fix` or `ask`."))
    elif (sureness := overview.recommendation.sureness) and sureness.checks:
        rows += plain(say("Type `ask` to give the answers."))
    if overview.recommendation.status in (Status.OVER, Status.OUT) and not session.practising:
        rows += plain(
            session.say("Type `review` to look back, or `new` for a game with the same players.")
        )
    return rows


def toolbar(session: Session, width: int = 80) -> str:
    say, game, question = session.say, session.game, session.question
    parts = []
    if game and not game.setup.solves:
        parts.append(level_name(say, game.setup.level))
    if session.waiting:
        parts.append(say.count("{n} more line waits", "{n} more lines wait", len(session.waiting)))
        parts.append(say("Ctrl-C skips this one"))
    turn = game.likely_turn() if game and not (question or game.is_dealt) else None
    if question and question.hint:
        parts.append(question.hint)
    elif game and turn is not None and not session.waiting:
        parts.append(say("Next: {who}", who=game.setup.players[turn]))
    parts.append(say("Esc shows") if session.hidden else say("Esc hides"))
    parts += [say("help")] if game and not question else []
    parts.append(say("Ctrl-D leaves"))
    while len(parts) > 1 and cell_len(" · ".join(parts)) >= width:
        parts.pop()
    return " · ".join(parts)
