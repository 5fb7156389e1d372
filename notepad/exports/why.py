"""The reasons for a card as JSON."""

from notepad.analysis.why import Why
from notepad.common.language import Language
from notepad.exports.values import Json, by_holder, holder_name
from notepad.game.game import Game
from notepad.wording.why import why_steps


def why_json(say: Language, game: Game, why: Why) -> Json:
    setup = game.setup
    return {
        "card": setup.cards[why.card].name,
        "holder": holder_name(setup, why.holder),
        "lines": list(why.proof.lines) if why.proof else [],
        "steps": why_steps(say, game, why),
        "cell": holder_name(setup, why.cell),
        "proved": why.proved,
        "odds": by_holder(setup, why.odds),
        "moved_by": sorted(mover.line for mover in why.movers),
    }
