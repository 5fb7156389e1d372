"""The same game, as another seat saw it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from notepad.log.dealing import with_hand
from notepad.log.entries import Entry, Show, SomeoneHas, Statement, Suggestion, Verb
from notepad.log.game import Game

# Which card a player showed to a suggestion; None where there is no telling.
CardShown = Callable[[Suggestion, int], int | None]


def is_public(entry: Entry) -> bool:
    """`has`, `lacks`, `has one of` and `someone has` record what only I learnt."""
    if isinstance(entry, Statement):
        return entry.verb is Verb.REVEALS or entry.holder is None
    return not isinstance(entry, SomeoneHas)


def as_seen_by(entry: Entry, seat: int | None) -> Entry:
    """A card shown is seen by the one who asks and the one who shows."""
    if isinstance(entry, Suggestion) and entry.shows and entry.by != seat:
        shows = tuple(show if show.player == seat else Show(show.player) for show in entry.shows)
        return Suggestion(entry.by, entry.cards, shows, entry.skipped)
    return entry


def from_seat(
    game: Game, seat: int | None, hand: Sequence[int] = (), card_shown: CardShown | None = None
) -> Game:
    """What that seat (None: a spectator) could have logged. Lines keep their numbers."""
    entries: dict[int, Entry] = {}
    for line, entry in game.entries.items():
        if card_shown and isinstance(entry, Suggestion) and entry.shows and entry.by == seat:
            shows = (Show(p, card_shown(entry, p) if c is None else c) for p, c in entry.shows)
            entries[line] = replace(entry, shows=tuple(shows))
        elif is_public(entry):
            entries[line] = as_seen_by(entry, seat)
    return replace(game, setup=with_hand(game.setup, seat, hand), entries=entries)


def cards_seen(game: Game) -> dict[int, set[int]]:
    """For each rival, the cards of mine that they have surely seen."""
    setup = game.setup
    if setup.me is None:
        return {}
    seen: dict[int, set[int]] = {rival: set() for rival in setup.after(setup.me)}
    for entry in game.entries.values():
        if isinstance(entry, Suggestion):
            for player, card in entry.shows or ():
                mine = set(entry.heard) & set(setup.hand) if card is None else {card}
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
