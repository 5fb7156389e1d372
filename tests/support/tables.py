"""Headers to read lines under, and the long form of a line."""

from notepad.log.reader import read_game
from notepad.log.writer import entry_text

FOUR = (
    "players: Ann, Bob, Cy, Dee\nhand sizes: 5,5,4,4\nme: Ann\nhand: Scarlet Knife Rope Hall Study"
)
ALL_SHOW = FOUR + "\nanswers: everyone"
NORSK = "edition: classic-no\nplayers: Kari, Ola, Åse\nme: Kari\n"
NORSK += "hand: Scarlet Green Kniv Revolver Salongen Hallen"


def read(header, lines):
    game = read_game([*header.split("\n"), *lines.split("\n")])
    return "\n".join(entry_text(game.setup, entry) for entry in game.entries.values())
