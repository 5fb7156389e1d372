"""A bot's use of the notepad: load a game, add entries, read the odds, check an accusation."""

from pathlib import Path

from notepad import Contradiction, Notepad

pad = Notepad.load(Path(__file__).parent / "six-players.clue")
print("Plum is with", pad.holder("Plum"))

pad = pad.add("Dee suggests Green, Revolver, Ballroom: nobody shows")
print(f"Revolver is in the envelope in {pad.odds('Revolver')['envelope']:.0%} of the deals")

best = pad.envelopes()[0]
print(*best.cards, "is", "safe" if pad.check(*best.cards).safe else "not safe")

try:
    pad.add("Bob has Plum")
except Contradiction as error:
    print("Refused, because of lines", error.lines)
