"""The same game, as another seat saw it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from notepad.game.dealing import with_hand
from notepad.game.entries import Entry, Show, Statement, Suggestion, Verb
from notepad.game.game import Game

# Which card a player showed to a suggestion; None where there is no telling.
CardShown = Callable[[Suggestion, int], int | None]


def from_seat(
    game: Game, seat: int | None, hand: Sequence[int] = (), card_shown: CardShown | None = None
) -> Game:
    """What that seat (None: a spectator) could have logged. Lines keep their numbers."""
    entries: dict[int, Entry] = {}
    for line, entry in game.entries.items():
        if card_shown and isinstance(entry, Suggestion) and entry.shows and entry.by == seat:
            shows = (Show(p, card_shown(entry, p) if c is None else c) for p, c in entry.shows)
            entries[line] = replace(entry, shows=tuple(shows))
        elif entry.public:
            entries[line] = entry.seen_by(seat)
    return replace(game, setup=with_hand(game.setup, seat, hand), entries=entries, jottings={})


def cards_seen(game: Game) -> dict[int, set[int]]:
    """For each rival, the cards of mine that they have surely seen."""
    setup = game.setup
    if setup.me is None:
        return {}
    seen: dict[int, set[int]] = {rival: set() for rival in setup.after(setup.me)}
    for entry in game.entries.values():
        if isinstance(entry, Suggestion):
            for player, card in entry.shows or ():
                mine = set(entry.heard) & set(game.hand) if card is None else {card}
                if (
                    player == setup.me
                    and len(mine) == 1
                    and (card is not None or None not in entry.cards)
                ):
                    seen[entry.by] |= mine
        elif isinstance(entry, Statement) and (entry.holder, entry.verb) == (
            setup.me,
            Verb.REVEALS,
        ):
            for cards in seen.values():
                cards.update(entry.cards)
    return seen
