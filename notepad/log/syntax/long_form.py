"""A short cut for the commonest line: a suggestion exactly as the program writes it."""

from notepad.game.entries import Show, Suggestion
from notepad.game.setup import Setup
from notepad.log.writer import entry_text


class LongForms:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._seats = {name: seat for seat, name in enumerate(setup.players)}
        self._cards = {card.name: number for number, card in enumerate(setup.cards)}

    def suggestion(self, line: str) -> Suggestion | None:
        """None for anything else, and for anything wrong: the grammar then has its say."""
        setup, text = self._setup, line.partition("#")[0].strip()
        asker, _, rest = text.partition(" suggests ")
        named, _, answer = rest.partition(": ")
        parts = (
            [] if answer == "nobody shows" else [p.partition(" shows") for p in answer.split(", ")]
        )
        try:
            by, cards = self._seats[asker], tuple(self._cards[name] for name in named.split(", "))
            shows = [
                Show(self._seats[who], self._cards[c[1:]] if c else None) for who, _, c in parts
            ]
        except KeyError:
            return None
        entry, showers = Suggestion(by, cards, tuple(shows)), [show.player for show in shows]
        sound = (
            [setup.cards[card].kind for card in cards] == [0, 1, 2]
            and showers == [player for player in setup.after(by) if player in showers]
            and (setup.everyone or len(shows) < 2)
            and all(show.card in (None, *cards) for show in shows)
        )
        return entry if sound and entry_text(setup, entry) == text else None
