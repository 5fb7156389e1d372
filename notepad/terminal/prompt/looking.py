"""The commands that only look."""

from rich.text import Text

from notepad.actions import checking
from notepad.actions.advising import advice_for
from notepad.actions.changes import Contradicts, typed
from notepad.actions.checking import explain
from notepad.actions.replaying import replay_of
from notepad.analysis.proofs import Proofs
from notepad.common.errors import BadInput, quoted
from notepad.common.language import Phrase
from notepad.common.text import printable
from notepad.game.seats import cards_seen
from notepad.languages import vocabulary
from notepad.log.syntax.body import is_blank
from notepad.terminal.prompt import turns
from notepad.terminal.prompt.dialog import Dialog
from notepad.terminal.prompt.help import help_rows
from notepad.terminal.prompt.session import Message, Session
from notepad.terminal.views.rows import FAINT, drawn
from notepad.terminal.views.sheet import sheet
from notepad.wording import outcomes
from notepad.wording.advice import advice_prose
from notepad.wording.narration import told
from notepad.wording.notepad import seen_by_rivals
from notepad.wording.prose import Sentence, plain
from notepad.wording.review import review_prose
from notepad.wording.turns import turn_aside
from notepad.wording.verdict import checked_prose
from notepad.wording.why import why_prose

_MOVE = r"-*@from@ (?P<room>.+?)(?: (?:-*@roll@ )?(?P<roll>1[0-2]|[1-9]))?"


def help_page(session: Session) -> None:
    session.show_rows(help_rows(session.say, session.game, session.width))


def log(session: Session) -> None:
    lines = [(n, printable(text)) for n, text in enumerate(session.state.lines, 1) if text.strip()]
    rows = [Text(quoted(n, text), FAINT if text[0] == "#" else "") for n, text in lines]
    for row, (n, _) in zip(rows, lines, strict=True):
        if session.game and (turn := turn_aside(session.say, session.game, n)):
            row.append(f" {turn}", FAINT)
    session.show_rows(rows, from_end=True)


def show(session: Session, rest: str) -> None:
    view = session.view.changed_by(rest)
    session.show_rows(sheet(session.say, session.overview, view, session.width))


def grid(session: Session, rest: str) -> None:
    session.view = session.view.changed_by(rest)
    session.tell(session.say("After `grid`: ticks or odds; open; suspects, weapons or rooms; all."))


def seen(session: Session) -> None:
    say, game = session.say, session.state.need_game()
    known = seen_by_rivals(say, game.setup, cards_seen(game))
    session.show([known or Sentence(say("No rival has seen a card of yours."))])


def what_if(session: Session, rest: str) -> Dialog[None]:
    say = session.say
    session.state.need_position()
    if is_blank(rest):
        raise BadInput(Phrase("write the entry after the words"))
    outcome = yield from turns.decided(session, typed(session.state, rest))
    change = outcome.change if isinstance(outcome, Contradicts) else outcome
    prose = outcomes.imagined(say, change)
    if trouble := change.after.contradiction:
        steps = told(say, trouble.game, Proofs(trouble.game).of_contradiction(trouble.lines))
        return session.show([*prose, *plain([say("That would contradict the log."), *steps])])
    cells, position = change.cells or frozenset(), change.after.need_position()
    session.message = Message(drawn(prose), say("Esc shows the answer."), cells, imagined=position)
    return None


def check(session: Session, rest: str) -> None:
    session.show(checked_prose(session.say, checking.check(session.state, rest)))


def proof(session: Session, rest: str) -> None:
    say, state = session.say, session.state
    if not rest and state.need_position().solved:
        session.show(checked_prose(say, checking.check(state, with_proof=True)))
    else:
        session.show(why_prose(say, state.need_game(), explain(state, rest)))


def advice(session: Session, rest: str) -> None:
    if move := vocabulary.regex(_MOVE).fullmatch(rest.strip()):
        found = advice_for(session.state, (), move["room"], int(move["roll"] or 0) or None)
    else:
        found = advice_for(session.state, [rest.replace("--room", ",")] if rest else ())
    session.show(advice_prose(session.say, session.state.need_game(), found))


def review(session: Session) -> None:
    session.show(review_prose(session.say, replay_of(session.state)))
