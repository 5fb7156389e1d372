"""What fills the play screen above the prompt, at a given size."""

from rich.text import Text

from notepad.analysis.one_of import open_facts
from notepad.analysis.position import Contradiction
from notepad.analysis.seats import cards_seen
from notepad.language import sentence, t
from notepad.terminal.prompt.session import Session, trouble_lines
from notepad.terminal.views.grid import grid, legend
from notepad.terminal.views.lines import BAD, FAINT, Lines, blank, plain, wrapped
from notepad.terminal.views.sheet import one_of, seen_by_rivals, whether_to_accuse

_ROWS_OF_MESSAGE = 6  # kept free, so that the grid holds its layout from turn to turn


def body(session: Session, width: int, height: int) -> Lines:
    """Ends just above the prompt. It may be taller than `height`, and then scrolls."""
    lines = _content(session, width, height)
    return [blank()] * (height - len(lines)) + lines


def _content(session: Session, width: int, height: int) -> Lines:
    message, question = session.message, session.question
    error = plain(sentence(question.error), BAD) if question and question.error else []
    if session.hidden:
        error = [Text(t("Not taken. Esc shows why."), BAD)] if error else []
        notice = Text(t("Hidden. You can still type entries; Esc shows the notepad."), FAINT)
        return wrapped([notice, blank(), *plain(message.public), *error], width)
    said = wrapped(
        [*error, *message.lines] if question and question.keys else [*message.lines, *error], width
    )
    state = session.notebook.state if session.notebook else None
    if state is None or (message.page and state.position is None):
        return said
    if state.game is None or state.position is None:
        assert state.trouble
        if isinstance(state.trouble, Contradiction):
            text = t("No grid: {cause}. Type `fix`.", cause=state.trouble)
            return [*wrapped([Text(text, BAD), blank()], width), *said]
        return [*wrapped([*trouble_lines(state.trouble), blank()], width), *said]

    game, position = state.game, message.imagined or state.position
    verdict = [] if message.imagined else wrapped([whether_to_accuse(game, position)], width)
    room = height - max(len(said) + len(verdict), _ROWS_OF_MESSAGE)
    sheet = grid(position, width, message.changed, height=room)
    spare = height - len(sheet) - len(said) - len(verdict)
    if spare < 0 and message.page:
        return said
    extras = [] if message.imagined else one_of(game.setup, open_facts(game, position))
    extras = [*seen_by_rivals(game.setup, cards_seen(game)), *extras]
    shown: Lines = []
    for extra in [legend(), *extras] if len(game.entries) < 2 else [*extras, legend(True)]:
        if len(more := shown + wrapped([extra], width)) <= spare:
            shown = more
    return [*sheet, *shown, *[blank()] * (spare - len(shown)), *said, *verdict]


def status(session: Session) -> str:
    """For the toolbar; nothing in it is secret."""
    game = session.game
    turn = game.likely_turn() if game else None
    parts = [t("Next: {who}", who=game.setup.players[turn])] if game and turn is not None else []
    parts.append(t("Esc shows") if session.hidden else t("Esc hides"))
    parts += [t("help")] if game else []
    return " · ".join([*parts, t("Ctrl-D leaves")])
