"""Every word of the log that is not a name, in English and Norwegian.

The program writes the first form of each. A log reads the same in any locale. KEYWORDS and
SYNONYMS are those of release 1.0.0 and are closed: a new word goes in ADDED_KEYWORDS or
ADDED_SYNONYMS, which are tried only on a line that those cannot read.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import product

from notepad.common.text import Word, bare, key_of, spellings

KEYWORDS = {
    "suggests": "suggest, suggested, sug, asks, ask, asked, guesses, guessed, "
    "foreslår, foreslo, spør, spør om, gjetter",
    "accuses": "accuse, accused, acc, anklager, anklaget",
    "shows": "show, showed, shown, refutes, refuted, viser, viste",
    "shows me": "showed me, viser meg, viste meg",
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
# A phrase in <angle brackets> only names its forms, and cannot itself be typed.
ADDED_KEYWORDS = {
    "suggests": "guess, suspects, suspected, proposes, proposed, asks about, asked about, "
    "ask about, asks for, asked for, ask for, spurte, spurte om, spør etter, gjettet, gjetta, "
    "tipper, tippet, mistenker",
    "accuses": "anklaga, beskylder",
    "shows": "disproves, disproved, disprove, refute, answers, answered, svarer, svarte, "
    "motbeviser, motbeviste",
    "<has a card>": "yes, can, could, can show, could show, can disprove, could disprove, "
    "can refute, could refute, can answer, could answer, does, did, has, had, have, "
    "has got, ✓, ✔, ✅, "
    "ja, kan, kunne, kan vise, kunne vise, har, hadde",
    "<shown by>": "shown by, refuted by, disproved by, answered by, vist av, besvart av",
    "<to>": "to, til",
    "<the asker>": "him, her, them, ham, han, henne",
    "a card": "card, cards, any, anything, any card, any cards, it, one card, one of them, "
    "any of them, unknown, unseen, kort, et, ett, en, noe, noen, ett av dem, ukjent",
    "skipped": "forgot, forgets, forgot to show, forgot to answer, was not asked, wasn't asked, "
    "were not asked, weren't asked, not asked, is not asked, isn't asked, "
    "glemte, glemte seg, glemte å vise, glemte å svare, ble ikke spurt, ikke spurt, hoppa over",
    "passes": "passes too, passed too, also passes, also passed, all pass, all passed, "
    "both pass, both passed, passa, meldte pass, sier pass, sa pass",
    "<has no card>": "no, nope, none, nothing, says no, said no, can't, cannot, can not, "
    "couldn't, could not, doesn't, does not, don't, do not, didn't, did not, hasn't, "
    "has not, haven't, have none, has no, have no, had no, has nothing, have nothing, "
    "had nothing, has none of them, had none of them, have none of them, has none of those, "
    "✗, ✘, ❌, show nothing, showed nothing, showed none, shows no, showed no, "
    "nei, ingen, ingenting, kan ikke, kunne ikke, har ikke, hadde ikke, hadde ingen, "
    "har ingenting, hadde ingenting, har ingen av dem, viser ikke, viste ikke, viser ingenting, "
    "viste ingenting, viser ingen, viste ingen",
    "<to show>": "show, refute, disprove, have, got, help, vise",
    "<all>": "everyone, everybody, all, all players, alle, alle sammen",
    "<all others>": "everyone else, everybody else, all others, all the others, the others, "
    "others, the rest, rest, all the rest, alle andre, alle de andre, de andre, resten",
    "<unanswered>": "nothing, nothing shown, nothing was shown, unrefuted, not refuted, "
    "not disproved, ingenting, ingenting vist",
    "someone": "somebody, some player, a player, noen, en spiller",
    "has": "has got, have got, got, owns, contains, has both, holds both, har både, holder, "
    "inneholder",
    "<showed>": "shows, showed, show, viser, viste",
    "reveals": "shows everyone, showed everyone, shows everybody, showed everybody, shows us, "
    "showed us, shows all, showed all, viste alle, viste fram, viste frem, viste oss, viser oss",
    "has one of": "has either, have either, had either, holds either, has got either, "
    "either has, has got one of, have at least one of, had at least one of, has 1 of, "
    "must have one of, shows one of, showed one of, showed either, har enten, hadde enten, "
    "har minst en av, har minst ett av, hadde en av, hadde ett av, viste en av, viste ett av",
    "lacks": "has no, have no, had no, holds no, has got no, has not, have not, hasn't, haven't, "
    "hasn't got, haven't got, has not got, have not got, did not have, didn't have, "
    "does not hold, doesn't hold, can't have, cannot have, has neither, have neither, "
    "had neither, holds neither, had none of, holds none of, doesn't have either, "
    "does not have either, don't have either, doesn't have any of, does not have any of, "
    "don't have any of, hasn't got any of, does not contain, doesn't contain, is missing, "
    "passes on, passed on, pass on, har ingen, hadde ikke, hadde ingen, har verken, har hverken, "
    "hadde verken, har ikke noen av, manglet, inneholder ikke",
    "<is with>": "is in, are in, is with, are with, is held by, are held by, belongs to, "
    "er i, er hos, ligger i, ligger hos",
    "<is not with>": "is not in, isn't in, are not in, aren't in, is not with, isn't with, "
    "are not with, aren't with, er ikke i, er ikke hos, ligger ikke i, ligger ikke hos",
    "is out": "am out, out, was out, is eliminated, was eliminated, is out of the game, "
    "accused wrongly, accuses wrongly, er ute, ute, røk ut, ryker ut, er ute av spillet",
    "wins": "win, won, has won, have won, wins the game, won the game, vinner, vant, har vunnet",
    "is away": "is absent, is afk, afk",
    "is back": "returns, returned, came back, kom tilbake",
    "game over": "the end, end of game, game ended, the game ended, slutt, spill over",
    "wrong": "wrongly, incorrectly, was wrong, is wrong, am wrong, it was wrong, not right, "
    "not correct, loses, lost, tar feil, tok feil, det var feil, ikke riktig, taper, tapte",
    "right": "correctly, was right, is right, am right, it was right, was correct, is correct, "
    "har rett, hadde rett, det var riktig",
    "and": "and then, så, deretter",
    "<but>": "but, men",
    "or": "and/or",
    "<nor>": "nor, heller ikke",
    "the": "using, at, inside, did it",
}
# Whole words that say "not". None is ever passed over as the start of some name.
NEGATIONS = frozenset(
    key_of(
        "no not none nor neither never nothing nope without except can't cannot couldn't doesn't "
        "don't didn't hasn't haven't isn't wasn't ikke ikkje ingen ingenting nei verken hverken "
        "uten aldri"
    )
)
# What a letter or two after a player's name may be short for, other than a card.
REPLIES = ("passes", "skipped", "shows", "no", "yes", "nei", "ja", "viser", "x")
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
    "board": "brett",
}
BOARD_RULES = {
    "classic": "klassisk",
    "unknown": "other, ukjent, annet",
    "one die": "1 die, one dice, 1 dice, én terning, en terning, 1 terning",
    "two dice": "2 dice, to terninger, 2 terninger",
    "accuse in the middle": "accuse from the middle, middle, anklag i midten, midten",
    "accuse anywhere": "anywhere, anklag hvor som helst",
}
ANSWERS = {"first": "første, først", "everyone": "all, everybody, alle"}
NONE = {"none": "-, ingen, 0"}
YES_OR_NO = {"yes": "y, j, ja", "no": "n, nei"}
SYNONYMS = {
    "me": ("I", "jeg"),
    "nobody": ("no one", "noone", "none", "ingen"),
    "envelope": ("the envelope", "konvolutten", "konvolutt"),
    "pile": ("the pile", "bunken", "bunke"),
}
ADDED_SYNONYMS = {
    "me": ("myself", "I'm", "I've"),
    "nobody": ("nobody else", "no one else", "ingen andre"),
    "envelope": ("case file", "the case file"),
    "pile": (),
}


class Phrases:
    """Looks up whole words, typed with or without their accents."""

    def __init__(self, *sources: Mapping[str, str]) -> None:
        self._sources = sources

    def forms(self, phrase: str) -> list[str]:
        others = (form for words in self._sources for form in words.get(phrase, "").split(", "))
        return [form for form in (phrase, *others) if form and not form.startswith("<")]

    @cached_property
    def _index(self) -> dict[tuple[str, ...], list[str]]:
        index: dict[tuple[str, ...], list[str]] = {}
        for phrase in dict.fromkeys(phrase for words in self._sources for phrase in words):
            keys = map(key_of, self.forms(phrase))
            for spelt in {spelt for key in keys for spelt in product(*map(spellings, key))}:
                index.setdefault(spelt, []).append(phrase)
        return index

    @cached_property
    def words(self) -> set[str]:
        return {word for spelt in self._index for word in spelt}

    def meaning(self, text: str) -> str | None:
        found = self._index.get(tuple(map(bare, key_of(text.replace("_", " ")))))
        return found[0] if found else None

    def at(self, words: Sequence[Word], start: int) -> list[tuple[str, int]]:
        """(phrase, end) for each that begins at that word, the shortest first."""
        typed = tuple(bare(word.folded) for word in words[start : start + 5])
        return [
            (phrase, start + length)
            for length in range(1, len(typed) + 1)
            for phrase in self._index.get(typed[:length], ())
        ]


first_keywords, all_keywords = Phrases(KEYWORDS), Phrases(KEYWORDS, ADDED_KEYWORDS)
unknown = Phrases(
    {"unknown": "not known, don't know, I don't know, ukjent, vet ikke, jeg vet ikke"}
)
headers, answers, none, replies = map(Phrases, (HEADERS, ANSWERS, NONE, YES_OR_NO))
board_rules = Phrases(BOARD_RULES)
tags = Phrases({"seen": "sett", "confirmed": "bekreftet"})
