"""What a newcomer is shown, with this game's names."""

from rich.cells import cell_len
from rich.text import Text

from notepad.language import t
from notepad.log.game import Game
from notepad.log.setup import Setup
from notepad.terminal.views.lines import FAINT, Lines

_STAND_INS = {"a": "bob", "b": "cy", "cards": "plum rope hall", "card": "rope"}


def example_words(setup: Setup | None) -> dict[str, str]:
    """Two players and three cards. The cards do not depend on the hand: others may be looking."""
    if setup is None:
        return _STAND_INS
    a, b, *_ = [*setup.after(setup.me or 0), setup.me or 0]
    names = [min(reversed(setup.names(setup.of_kind(k))), key=len).lower() for k in range(3)]
    players = [setup.players[seat].lower() for seat in (a, b)]
    return {"a": players[0], "b": players[1], "cards": " ".join(names), "card": names[1]}


def first_turn(setup: Setup) -> str:
    return t(
        "Type who asked, the three cards, and who showed: `{a} {cards} {b}`. `help` has more.",
        **example_words(setup),
    )


def help_lines(game: Game | None, width: int) -> Lines:
    words = example_words(game.setup if game else None)
    rows = [
        ("{a} {cards} {b}".format(**words), t("{b} showed a card", **words)),
        (t("me {cards} {a} {card}", **words), t("I saw which")),
        ("{a} {cards} -".format(**words), t("nobody; ? if missed")),
        ("{a} {cards}".format(**words), t("asks who showed")),
        (t("{a} accuses {cards} wrong", **words), t("or right")),
        (t("{a} has {card}", **words), t("or lacks, reveals")),
        (t("{a} is away", **words), t("or is back")),
        (t("log  undo  redo"), t("the numbered lines")),
        (t("edit N  delete N  insert N"), t("correct line N")),
        (t("fix  setup"), t("repairs; the set-up")),
        (t("show  seen  check"), t("safe to accuse?")),
        (t("why {card}", **words), t("the proof")),
        (t("advise [ROOM]"), t("what to ask")),
        (t("what if ENTRY"), t("try, without saving")),
        (t("note TEXT"), t("save a hunch")),
    ]
    column = min(max(cell_len(typed) for typed, _ in rows), width // 2 + 3)
    lines = [
        Text.assemble((typed, "cyan"), " " * max(column - cell_len(typed), 0) + "  " + meaning)
        for typed, meaning in rows
    ]
    keys = t("The start of a name will do. Tab completes, Esc hides, Ctrl-C clears, Ctrl-D leaves.")
    return [*lines, Text(keys, FAINT)]
