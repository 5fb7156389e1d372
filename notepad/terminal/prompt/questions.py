"""The commands that only look."""

import re
from dataclasses import replace

from rich.text import Text

from notepad.advice.adviser import advise
from notepad.analysis.one_of import open_facts
from notepad.analysis.position import Contradiction, position_of
from notepad.analysis.proofs import Proofs
from notepad.analysis.seats import cards_seen
from notepad.analysis.verdict import verdict_on
from notepad.analysis.why import why
from notepad.errors import BadInput, quoted
from notepad.language import t, tn
from notepad.log.grammar import grammar_of
from notepad.terminal.prompt import turns
from notepad.terminal.prompt.dialog import Dialog
from notepad.terminal.prompt.help import help_lines
from notepad.terminal.prompt.session import Message, Session
from notepad.terminal.views.advice import advice_lines
from notepad.terminal.views.echo import echo, newly_proved
from notepad.terminal.views.lines import FAINT, GOOD, WARN
from notepad.terminal.views.reasons import verdict_lines, why_lines
from notepad.terminal.views.sheet import seen_by_rivals, sheet, whether_to_accuse
from notepad.text import printable

_MOVE = re.compile(r"(?i)-*(?:from|fra) (?P<room>.+?)(?: (?:-*roll )?(?P<roll>1[0-2]|[1-9]))?")


def help_page(session: Session) -> None:
    session.show(help_lines(session.book.state.game, session.width))


def log(session: Session) -> None:
    numbered = [
        (n, printable(text)) for n, text in enumerate(session.book.lines, 1) if text.strip()
    ]
    session.show([Text(quoted(n, text), FAINT if text[0] == "#" else "") for n, text in numbered])
    session.message = replace(session.message, from_end=True)


def show(session: Session) -> None:
    game, position = session.book.game, session.book.position
    lines = sheet(game, position, open_facts(game, position), session.width)
    lines += seen_by_rivals(game.setup, cards_seen(game))
    session.show([*lines, whether_to_accuse(game, position)])


def seen(session: Session) -> None:
    game = session.book.game
    lines = seen_by_rivals(game.setup, cards_seen(game))
    session.show(lines or [Text(t("No rival has seen a card of yours."))])


def what_if(session: Session, rest: str) -> Dialog[None]:
    book = session.book
    game, before, line = book.game, book.position, len(book.lines) + 1
    text = yield from turns.completed(session, rest, line)
    tried = replace(
        game.edited(line, grammar_of(game.setup).entry(text)), lines=(*game.lines, text)
    )
    lines = [
        Text(t("What if (not saved): {entry}", entry=echo(game.setup, tried.logged[-1])), WARN)
    ]
    try:
        after = position_of(tried)
    except Contradiction as contradiction:
        clash = Proofs(tried).of_contradiction(contradiction.lines)
        return session.show(
            [*lines, Text(t("That would contradict the log.")), *map(Text, clash.told)]
        )
    changed = after.changes(before)
    lines.append(Text(newly_proved(game.setup, after.newly_placed(before), len(changed)), GOOD))
    left = tn("{n} envelope would be left.", "{n} envelopes would be left.", len(after.solutions))
    session.message = Message(
        [*lines, Text(left)], t("Esc shows the answer."), changed, imagined=after
    )


def check(session: Session, rest: str) -> None:
    game = session.book.game
    verdict = verdict_on(game, grammar_of(game.setup).triple(rest) if rest else None)
    session.show(verdict_lines(game, verdict))


def proof(session: Session, rest: str) -> None:
    game, position = session.book.game, session.book.position
    if rest:
        session.show(why_lines(game, why(game, *grammar_of(game.setup).cell(rest))))
    elif position.solved:
        verdict = verdict_on(game)
        session.show(verdict_lines(game, verdict, Proofs(game).of_envelope(verdict.cards)))
    else:
        raise BadInput(t("name a card, as in `why {card}`", card=game.setup.cards[0].name))


def advice(session: Session, rest: str) -> None:
    game = session.book.game
    grammar = grammar_of(game.setup)
    if move := _MOVE.fullmatch(rest.strip()):
        found = advise(game, (), grammar.rooms(move["room"])[0], int(move["roll"] or 0) or None)
    else:
        found = advise(game, grammar.rooms(rest.replace("--room", ",")) if rest else ())
    session.show(advice_lines(game.setup, found))
