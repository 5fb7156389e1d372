"""The opt-in estimate as JSON."""

from notepad.advice.habits import Hunch
from notepad.exports.values import Json, solutions_json
from notepad.game.setup import Setup


def hunch_json(setup: Setup, hunch: Hunch) -> Json:
    envelope = {card.name: chance for card, chance in zip(setup.cards, hunch.odds, strict=True)}
    return {"estimate": {"envelope": envelope, "solutions": solutions_json(setup, hunch.solutions)}}
