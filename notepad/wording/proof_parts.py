"""A proof for a small screen: its turns are drawn, and a long one folds into its parts."""

from typing import NamedTuple

from notepad.analysis.proofs import Proof
from notepad.common.language import Language
from notepad.game.game import Game
from notepad.wording.names import stated
from notepad.wording.narration import told
from notepad.wording.prose import capitalised
from solver.sheet import Rule

_AT_A_GLANCE = 4  # steps


class Part(NamedTuple):
    title: str  # what it shows; empty if the proof is one part
    lines: tuple[int, ...]
    steps: list[tuple[int, str]]  # with their depths; none that only repeats a turn


def proof_parts(say: Language, game: Game, proof: Proof, drawn: bool = True) -> list[Part]:
    """Unless its turns are `drawn` as this seat saw them, the steps say what they gave."""
    if (
        len(whole := _steps(say, game, proof, drawn)) <= _AT_A_GLANCE
        or len(parts := proof.parts()) < 2
    ):
        return [Part("", proof.lines, whole)]
    lines = [tuple(line for line in part.lines if line in game.entries) for part in parts]
    pairs = zip(parts, lines, strict=True)
    return [
        Part(_title(say, game, part), cited, _steps(say, game, part, drawn))
        for part, cited in pairs
    ]


def _title(say: Language, game: Game, part: Proof) -> str:
    so = stated(say, game.setup, part.steps[-1].conclusions) or say("that cannot be")
    return capitalised(so, game.setup.players)


def _steps(say: Language, game: Game, proof: Proof, drawn: bool) -> list[tuple[int, str]]:
    texts = [
        (len(text) - len(text.lstrip()), text.strip())
        for text in told(say, game, proof, to_others=True)
    ]
    pairs = zip(proof.steps, texts, strict=False)
    repeats = {
        t
        for s, t in pairs
        if drawn and s.rule is Rule.GIVEN and s.conclusions[0].line in game.entries
    }
    return [(n // 2, text) for n, text in [t for t in texts if t not in repeats] or texts]
