"""A bot for the simulator: `clue simulate examples/mybot.py:MyBot pencil --board`."""

from notepad import Notepad


class MyBot:
    def suggest(self, pad: Notepad, rooms: tuple[str, ...]) -> tuple[str, ...]:
        """The likeliest envelope within reach; failing that, its suspect and weapon anywhere."""
        envelopes = [envelope.cards for envelope in pad.envelopes()]
        within_reach = (cards for cards in envelopes if cards[2] in rooms)
        return next(within_reach, (*envelopes[0][:2], rooms[0]))

    def card_to_show(self, pad: Notepad, asker: str, cards: tuple[str, ...]) -> str:
        """A card that the asker has seen already, if there is one."""
        asked = [entry for entry in pad.entries if entry.player == asker]
        seen = [show.card for entry in asked for show in entry.shows or ()]
        return max(cards, key=seen.count)

    def accuse(self, pad: Notepad) -> tuple[str, ...] | None:
        best = pad.envelopes()[0]
        return best.cards if best.probability > 0.8 else None
