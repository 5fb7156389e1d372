"""How near each rival is to the answer. An estimate, the same each time for one log."""

from dataclasses import dataclass

from notepad.advice.forecast import forecast, sharp_terms, threat_terms
from notepad.advice.signs import Signs, signs_of
from notepad.game.game import Game
from solver.counter import Count


@dataclass(frozen=True, slots=True)
class Rival:
    player: int
    best_guess: float  # the chance of their likeliest envelope
    threat: float  # the chance that they win on their next turn, if they get it
    sharp: float  # the chance that they draw every conclusion
    pencil_only: bool = False  # their exact notepad was left out, so they may well be nearer


def rivals_of(game: Game, count: Count) -> list[Rival]:
    return [rival_from(game, signs) for signs in signs_of(game, count)]


def rival_from(game: Game, signs: Signs) -> Rival:
    sharp = forecast("sharp", sharp_terms(signs))
    threat = forecast("threat", threat_terms(game, signs, sharp))
    return Rival(signs.player, signs.best_guess(sharp), threat, sharp, not signs.exacts)
