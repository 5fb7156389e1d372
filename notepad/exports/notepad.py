"""The notepad as JSON."""

from notepad.actions.overview import Overview
from notepad.advice.habits import Hunch
from notepad.advice.recommendation import Recommendation
from notepad.exports.values import Json, by_holder, figure, solutions_json
from notepad.game.game import Game
from notepad.game.setup import Setup


def overview_json(overview: Overview) -> Json:
    position, setup = overview.position, overview.game.setup
    return (
        {
            "deals": figure(position.deals),
            "cards": {
                c.name: by_holder(setup, row)
                for c, row in zip(setup.cards, position.odds, strict=True)
            },
            "solutions": solutions_json(setup, position.solutions),
            "one_of": [
                {
                    "holder": setup.holders[f.holder],
                    "at_least": f.n,
                    "cards": setup.names(f.cards),
                    "line": f.line,
                }
                for f in overview.facts
            ],
        }
        | status_json(overview.recommendation)
        | marks_json(overview.game)
    )


def marks_json(game: Game) -> Json:
    setup = game.setup
    marks = [
        {
            "card": setup.cards[mark.card].name,
            "holder": setup.holders[mark.holder],
            "mark": mark.pen,
        }
        for mark in game.marks.values()
    ]
    return {"marks": marks}


def status_json(advised: Recommendation) -> Json:
    return {"status": advised.status.value, "recommendation": advised.move.value}


def hunch_json(setup: Setup, hunch: Hunch) -> Json:
    if not hunch.odds:
        return {"estimate": None}
    envelope = {card.name: chance for card, chance in zip(setup.cards, hunch.odds, strict=True)}
    return {"estimate": {"envelope": envelope, "solutions": solutions_json(setup, hunch.solutions)}}
