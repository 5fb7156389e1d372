"""Every word of the log that is not a name, in English and Norwegian.

The first form of each is the one that the program writes. A log reads the same in any locale.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import product

from notepad.text import Word, bare, key_of, spellings

KEYWORDS = {
    "suggests": "suggest, suggested, sug, asks, ask, asked, guesses, guessed, "
    "foreslår, foreslo, spør, spør om, gjetter",
    "accuses": "accuse, accused, acc, anklager, anklaget",
    "shows": "show, showed, shown, shows me, showed me, refutes, refuted, "
    "viser, viste, viser meg, viste meg",
    "a card": "one, something, et kort, ett kort",
    "skipped": "skip, skips, is skipped, was skipped, are skipped, were skipped, "
    "hoppet over, hoppes over, ble hoppet over",
    "passes": "pass, passed, has none, had none, shows none, shows nothing, "
    "passer, passet, melder pass, har ingen",
    "has": "have, had, holds, hold, har, hadde",
    "reveals": "reveal, revealed, avslører, avslørte, viser alle, viser fram, viser frem",
    "has one of": "have one of, had one of, holds one of, has at least one of, "
    "har en av, har én av, har ett av, har et av",
    "lacks": "lack, lacked, has none of, have none of, does not have, doesn't have, "
    "do not have, don't have, mangler, har ikke, har ingen av",
    "is away": "away, am away, er borte, borte",
    "is back": "back, am back, er tilbake, tilbake",
    "game over": "game is over, the game is over, spillet er slutt, spillet er over, spill slutt",
    "wrong": "w, incorrect, feil, galt",
    "right": "r, correct, riktig, rett",
    "and": "&, og, then",
    "or": "eller",
    "the": "a, an, with, in, it was, med, i, på",
}
HEADERS = {
    "format": "",
    "edition": "utgave",
    "suspects": "mistenkte",
    "weapons": "våpen",
    "rooms": "rom",
    "answers": "svar",
    "players": "spillere",
    "me": "meg, jeg",
    "hand sizes": "hand size, handsizes, håndstørrelser, håndstørrelse, antall kort",
    "hand": "my hand, hånd, hånden, min hånd, mine kort",
    "face up": "faceup, åpne, åpne kort, synlige, synlige kort, bildet opp",
    "face down": "facedown, skjulte, skjulte kort, bildet ned",
}
ANSWERS = {"first": "første, først", "everyone": "all, everybody, alle"}
NONE = {"none": "-, ingen, 0"}
SYNONYMS = {
    "me": ("I", "jeg"),
    "nobody": ("no one", "noone", "none", "ingen"),
    "envelope": ("the envelope", "konvolutten", "konvolutt"),
    "pile": ("the pile", "bunken", "bunke"),
}


class Phrases:
    """Looks up whole words, typed with or without their accents."""

    def __init__(self, forms: Mapping[str, str]) -> None:
        self._forms = forms

    @cached_property
    def _table(self) -> dict[tuple[str, ...], str]:
        return {
            spelt: phrase
            for phrase, others in self._forms.items()
            for form in [phrase, *filter(None, others.split(", "))]
            for spelt in product(*map(spellings, key_of(form)))
        }

    def meaning(self, text: str) -> str | None:
        return self._table.get(tuple(map(bare, key_of(text.replace("_", " ")))))

    def at(self, words: Sequence[Word], start: int) -> list[tuple[str, int]]:
        """(phrase, end) for each that begins at that word."""
        typed = tuple(bare(word.folded) for word in words[start : start + 5])
        return [
            (self._table[typed[:length]], start + length)
            for length in range(1, len(typed) + 1)
            if typed[:length] in self._table
        ]


keywords, headers, answers, none = map(Phrases, (KEYWORDS, HEADERS, ANSWERS, NONE))
