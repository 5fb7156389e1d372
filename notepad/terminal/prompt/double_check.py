"""Put the questions that would make an accusation surer, and take their answers."""

from contextlib import suppress
from functools import partial

from notepad.actions import checking
from notepad.actions.actions import Action, Confirm, Replace
from notepad.actions.changes import apply
from notepad.actions.completing import read_yes
from notepad.analysis.slips import Truth
from notepad.analysis.sureness import MOST_QUESTIONS, DoubleCheck
from notepad.common.errors import BadInput
from notepad.common.language import Phrase
from notepad.game.game import Tag
from notepad.log.comments import with_tag
from notepad.terminal.prompt.editing import numbered
from notepad.terminal.prompt.session import Ask, Dialog, Message, Session, until_valid
from notepad.terminal.prompt.turns import carry_out, fix
from notepad.terminal.views.rows import drawn
from notepad.wording.prose import GAP, Sentence, Tone, plain, quotes
from notepad.wording.sureness import finding, questions

_KEYS = 9


def confirm(session: Session, rest: str) -> Dialog[None]:
    line, more = numbered(session, rest)
    if more:
        raise BadInput(Phrase("confirm one line at a time"))
    return carry_out(session, Confirm(line))


def ask(session: Session) -> Dialog[None]:
    """Puts a few questions, unless a slip is found sooner. A contradiction that outlasts them gets
    its repairs."""
    if not session.interactive:
        raise BadInput(Phrase("from a pipe, use `check`, and then `confirm N` or `edit N`"))
    asked: set[int] = set()
    while len(asked) < MOST_QUESTIONS:
        checks = checking.check(session.state).sureness.checks
        if not (check := next((c for c in checks if c.line not in asked), None)):
            break
        asked.add(check.line)
        truths = check.likeliest(_KEYS)
        action = yield from until_valid(
            _put(session, check, truths), partial(_read, session, check, truths)
        )
        if action:
            yield from carry_out(session, action)
            if action != Confirm(check.line):
                return None
    if session.state.contradiction:
        return (yield from fix(session))
    done = session.say("That is enough questions for now.")
    return session.tell(done if asked else session.say("Nothing more is worth asking."))


def _put(session: Session, check: DoubleCheck, truths: list[Truth]) -> Ask:
    say, game = session.say, session.state.need_game()
    put = questions(say, game, check)
    found = (f"{n}) {finding(say, game.setup, truth.slip)}" for n, truth in enumerate(truths, 1))
    otherwise = Sentence(say("Or type the line as it should be."), Tone.FAINT)
    prose = [*plain((q.text for q in put), Tone.STRONG), GAP, *quotes(say, game, [check.line])]
    public = " ".join(q.text for q in put if q.aloud) or say("Esc shows the answer.")
    session.message = Message(drawn([*prose, *plain(found), otherwise]), public, page=True)
    keys = "".join(map(str, range(1, len(truths) + 1)))
    return Ask(say("Is it right? (y; Enter: I can't say)"), keys=keys)


def _read(session: Session, check: DoubleCheck, truths: list[Truth], text: str) -> Action | None:
    if not text:
        return None
    if text in map(str, range(1, len(truths) + 1)):
        return Confirm(check.line, truths[int(text) - 1])
    with suppress(BadInput):
        if read_yes(text):
            return Confirm(check.line)
        text = ""
    if not text:
        raise BadInput(Phrase("then pick what it was, or type the line as it should be"))
    action = Replace(check.line, with_tag(text, Tag.CONFIRMED))
    apply(session.state, action)  # so that a line which cannot be read is asked for again
    return action
