"""The commands that only look, help among them."""

import re

from rich.cells import cell_len
from rich.text import Text

from notepad.actions import checking
from notepad.actions.advising import advice_for, decision_of
from notepad.actions.changes import Contradicts, typed
from notepad.actions.checking import explain
from notepad.actions.completing import is_entry
from notepad.advice.recommendation import Status
from notepad.analysis.proofs import Proofs
from notepad.common.errors import BadInput, quoted
from notepad.common.language import Language, Phrase
from notepad.common.text import printable
from notepad.game.entries import Suggestion
from notepad.game.game import Game
from notepad.game.seats import cards_seen
from notepad.game.setup import Level, Setup
from notepad.languages import vocabulary
from notepad.log.syntax.signs import is_blank
from notepad.log.writer import entry_start
from notepad.review.replay import replay_of
from notepad.review.sections import review_prose
from notepad.terminal.prompt import turns
from notepad.terminal.prompt.session import Dialog, Message, Session
from notepad.terminal.views.grid import sheet
from notepad.terminal.views.rows import FAINT, Rows, drawn
from notepad.wording import outcomes
from notepad.wording.advice import advice_prose
from notepad.wording.narration import told
from notepad.wording.notepad import seen_by_rivals
from notepad.wording.prose import Sentence, Tone, plain, turn_aside
from notepad.wording.verdict import checked_prose
from notepad.wording.why import why_prose

_MOVE = r"-*@from@ (?P<room>.+?)(?: (?:-*@roll@ )?(?P<roll>1[0-2]|[1-9]))?"
_NUMBERED = re.compile(r"([1-9])(?:[ :]+(.*))?")
_STAND_INS = {"a": "bob", "b": "cy", "cards": "plum rope hall", "card": "rope"}


def help_page(session: Session) -> None:
    session.show_rows(help_rows(session.say, session.game, session.width, session.practising))


def log(session: Session) -> None:
    lines = [(n, printable(text)) for n, text in enumerate(session.state.lines, 1) if text.strip()]
    rows = [Text(quoted(n, text), FAINT if text[0] == "#" else "") for n, text in lines]
    for row, (n, _) in zip(rows, lines, strict=True):
        if session.game and (turn := turn_aside(session.say, session.game, n)):
            row.append(f" {turn}", FAINT)
    session.show_rows(rows, from_end=True)


def show(session: Session, rest: str) -> None:
    view = session.view.changed_by(rest)
    session.show_rows(sheet(session.say, session.overview, view, session.width), has_verdict=True)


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
    checked = checking.check(session.state, rest, advised=decision_of(session.state))
    session.show(checked_prose(session.say, checked), has_verdict=True)


def proof(session: Session, rest: str) -> None:
    say, state = session.say, session.state
    if not rest and state.need_position().solved:
        session.show(checked_prose(say, checking.check(state, with_proof=True)), has_verdict=True)
    else:
        session.show(why_prose(say, state.need_game(), explain(state, rest)))


def advice(session: Session, rest: str) -> None:
    if move := vocabulary.regex(_MOVE).fullmatch(rest.strip()):
        found = advice_for(session.state, (), move["room"], int(move["roll"] or 0) or None)
    else:
        found = advice_for(session.state, [rest.replace("--room", ",")] if rest else ())
    prose = advice_prose(session.say, session.state.need_game(), found)
    if found.recommendation.status is Status.OPEN:
        session.advised = session.state.lines, found.ideas
        prose.append(Sentence(session.say("Type a number to make that suggestion."), Tone.FAINT))
    session.show(prose, has_verdict=True)


def advice_taken(session: Session, text: str) -> str:
    """Puts my suggestion in place of the number that the advice gave it, as in `1` or `1 bob`."""
    game, found = session.game, _NUMBERED.fullmatch(text.strip())
    if not (game and found and game.setup.solves and game.setup.me is not None):
        return text
    if is_entry(game, text):
        return text
    lines, ideas = session.advised
    if lines != session.state.lines or int(found[1]) > len(ideas):
        raise BadInput(Phrase("a number takes that suggestion of the advice; first type `advise`"))
    asked = Suggestion(game.setup.me, ideas[int(found[1]) - 1].cards, None)
    return f"{entry_start(game.setup, asked)}{found[2] or ''}"


def review(session: Session) -> None:
    session.show(review_prose(session.say, replay_of(session.state)))


def example_words(setup: Setup | None) -> dict[str, str]:
    """Returns two players and three cards. The cards do not depend on the hand: others may be
    looking."""
    if setup is None:
        return _STAND_INS
    a, b, *_ = [*setup.after(setup.me or 0), setup.me or 0]
    names = [min(reversed(setup.names(setup.of_kind(k))), key=len).lower() for k in range(3)]
    players = [setup.players[seat].lower() for seat in (a, b)]
    return {"a": players[0], "b": players[1], "cards": " ".join(names), "card": names[1]}


def first_turn(say: Language, setup: Setup) -> str:
    return say(
        "Type who asked, the three cards, and who showed: `{a} {cards} {b}`. `help` has more.",
        **example_words(setup),
    )


def help_rows(say: Language, game: Game | None, width: int, practising: bool = False) -> Rows:
    words = example_words(game.setup if game else None)
    rows = [
        ("{a} {cards} {b}".format(**words), say("{b} showed a card", **words)),
        (say("me {cards} {a} {card}", **words), say("I saw which")),
        ("{a} {cards} -".format(**words), say("nobody; ? if missed")),
        ("{a} {cards}".format(**words), say("asks who showed")),
        ("{cards} {b}".format(**words), say("the next one asked")),
        (say("{a} accuses {cards} wrong", **words), say("or right")),
        (say("{a} has {card}", **words), say("or lacks, reveals")),
        (say("{a} is away", **words), say("or back, out, leaves")),
        (say("log  undo  redo"), say("the numbered lines")),
        (say("edit N  delete N  insert N"), say("correct line N")),
        (say("asker NAME"), say("correct who asked")),
    ]
    solving = [
        (say("fix  setup"), say("repairs; the set-up")),
        (say("show  seen  check  ask"), say("safe to accuse?")),
        (say("why {card}  hint", **words), say("the proof; a nudge")),
        (say("advise [ROOM]") + "  1", say("what to ask; take it")),
        (say("advise from ROOM ROLL"), say("my move on the board")),
        (say("grid ticks  grid open"), say("or rooms, odds, all")),
        (say("what if ENTRY  note TEXT"), say("try; save a hunch")),
    ]
    if practising and game:  # where the dealer logs the turns
        room = game.setup.cards[-1].name.lower()
        rows = [
            (words["cards"], say("ask, on my turn")),
            (room, say("walk towards it")),
            (say("accuse {cards}", **words), say("open the envelope")),
            (say("log  undo  redo"), say("the numbered lines")),
        ]
        del solving[0]
    level = game.setup.level if game else Level.SOLVER
    hinting = [(say("hint  check  check CARDS"), say("a nudge; am I right?"))]
    rows += ([], hinting, solving)[level] + [
        (say("mark {card} {a} no", **words), say("or yes, maybe, none")),
        (say("review  new"), say("after the game")),
    ]
    column = min(max(cell_len(typed) for typed, _ in rows), width // 2 + 3)
    drawn = [
        Text.assemble((typed, "cyan"), " " * max(column - cell_len(typed), 0) + "  " + meaning)
        for typed, meaning in rows
    ]
    keys = say(
        "The start of a name will do. Tab completes, Esc hides, Ctrl-C clears, Ctrl-D leaves."
    )
    return [*drawn, Text(keys, FAINT)]
