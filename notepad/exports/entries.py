"""An entry in names."""

from notepad.exports.values import Json, holder_name
from notepad.game.entries import (
    Accusation,
    GameOver,
    Leaves,
    Presence,
    SomeoneHas,
    Statement,
    Suggestion,
)
from notepad.game.game import Logged
from notepad.game.setup import Setup
from notepad.log.writer import entry_text


def entry_json(setup: Setup, logged: Logged) -> Json:
    return {"line": logged.line, "text": entry_text(setup, logged.entry)} | _parts(setup, logged)


def _parts(setup: Setup, logged: Logged) -> Json:
    def name(card: int | None) -> str | None:
        return None if card is None else setup.cards[card].name

    def parts(kind: str, holder: int | None, cards: tuple[int | None, ...] = ()) -> Json:
        return {"kind": kind, "player": holder_name(setup, holder), "cards": [*map(name, cards)]}

    match entry := logged.entry:
        case Suggestion(by, cards, shows):
            shown = [{"player": setup.players[p], "card": name(card)} for p, card in shows or ()]
            return parts("suggests", by, cards) | {
                "shows": None if shows is None else shown,
                "passed": [setup.players[p] for p in entry.passers(setup, logged.away)],
            }
        case Accusation(by, cards, right):
            return parts("accuses", by, cards) | {"right": right}
        case Statement(holder, verb, cards):
            return parts("nobody has" if holder is None else verb.value, holder, cards)
        case SomeoneHas(cards):
            return parts("someone has", None, cards)
        case Presence(player, away):
            return parts("is away" if away else "is back", player)
        case Leaves(player, _, got):
            return parts("leaves", player, got)
        case GameOver():
            return parts("game over", None)
