"""Advice as JSON."""

from dataclasses import asdict

from notepad.advice.adviser import Advice, Idea
from notepad.advice.recommendation import Move
from notepad.advice.showing import Showing
from notepad.common.language import Language
from notepad.exports.values import Json
from notepad.game.setup import Setup
from notepad.wording.advice import idea_reason, showing_text
from notepad.wording.moving import route_text


def idea_json(say: Language, setup: Setup, idea: Idea) -> Json:
    return {
        "cards": setup.names(idea.cards),
        "reason": idea_reason(say, setup, idea),
        "settles": idea.settles,
        "best_after": idea.best_after,
    }


def advice_json(say: Language, setup: Setup, advice: Advice) -> Json:
    advised, way = advice.recommendation, advice.route
    worthwhile = advised.move is Move.GAMBLE
    gamble = {"now": advised.chance, "later": advised.later or 0.0, "worthwhile": worthwhile}
    gamble |= {"passing": advised.passing or 0.0, "checked": advised.checked}
    gamble |= {"sureness": advised.sureness.chance} if advised.sureness else {}
    gamble |= {"walk": advised.walk, "arrives": advised.arrives} if advised.walk else {}
    return {
        "suggestions": [idea_json(say, setup, idea) for idea in advice.ideas],
        "solved": advice.position.solved,
        "rivals": [
            asdict(rival) | {"player": setup.players[rival.player]} for rival in advice.rivals
        ],
        "gamble": None if advice.position.solved else gamble,
        "route": way
        and {
            "reachable": setup.names(way.reachable),
            "head_for": setup.cards[way.head_for].name,
            "reason": route_text(say, setup, way),
        },
    }


def showing_json(say: Language, setup: Setup, showing: Showing | None) -> Json:
    card = setup.cards[showing.card].name if showing else None
    return {"suggestions": [], "show": {"card": card, "reason": showing_text(say, setup, showing)}}
