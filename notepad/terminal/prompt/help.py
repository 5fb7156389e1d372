"""What a newcomer is shown, with this game's names."""

from rich.cells import cell_len
from rich.text import Text

from notepad.common.language import Language
from notepad.game.game import Game
from notepad.game.setup import Level, Setup
from notepad.terminal.views.rows import FAINT, Rows

_STAND_INS = {"a": "bob", "b": "cy", "cards": "plum rope hall", "card": "rope"}


def example_words(setup: Setup | None) -> dict[str, str]:
    """Two players and three cards. The cards do not depend on the hand: others may be looking."""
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


def help_rows(say: Language, game: Game | None, width: int) -> Rows:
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
        (say("advise [ROOM]"), say("what to ask")),
        (say("advise from ROOM ROLL"), say("my move on the board")),
        (say("grid ticks  grid open"), say("or rooms, odds, all")),
        (say("what if ENTRY  note TEXT"), say("try; save a hunch")),
    ]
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
