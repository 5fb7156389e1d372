"""Queries: the hands as they are entered after the end, and the standings over many games."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from notepad.actions.state import State
from notepad.analysis.hindsight import Hindsight
from notepad.game.entries import Statement, Verb
from notepad.game.game import Game
from solver.budget import extra


class Hand(NamedTuple):
    player: int
    proved: list[int]  # by the log as it is
    offered: list[int]  # that the log leaves open
    follows: list[int]  # of those, proved by the cards that are entered
    ruled_out: list[int]  # of those, by the same
    missing: int


class Misfit(NamedTuple):
    player: int
    card: int
    lines: tuple[int, ...]  # of the log, that speak against it


class Hands(NamedTuple):
    hands: list[Hand]
    misfit: Misfit | None


def hands_of(state: State, entered: Mapping[int, Sequence[int]]) -> Hands:
    """The first card that cannot fit is questioned, and it and any like it are not built on."""
    game, setup, misfit = state.need_game(), state.need_game().setup, None
    then = now = state
    for player, card in ((p, card) for p, cards in entered.items() for card in cards):
        more = now.need_game()
        line = max([len(game.lines), *more.entries]) + 1
        tried = State.of(more.edited(line, Statement(player, Verb.HAS, (card,))))
        if state.contradicts or not tried.contradicts:
            now = tried
        elif not misfit and (broken := tried.contradiction):
            misfit = Misfit(player, card, tuple(n for n in broken.lines if n in game.entries))
    hands, cards = [], range(len(setup.cards))
    for player in (seat for seat in setup.seats if seat != setup.me):
        was, has = ([_chance(each, card, player) for card in cards] for each in (then, now))
        offered = [card for card in cards if 0 < was[card] < 1]
        is_full = not any(0 < chance < 1 for chance in has)
        hands.append(
            Hand(
                player,
                [card for card in cards if was[card] == 1],
                offered,
                [c for c in offered if has[c] == 1 and c not in entered.get(player, ())],
                [card for card in offered if not has[card]],
                0 if is_full else max(setup.hand_sizes[player] - has.count(1), 0),
            )
        )
    return Hands(hands, misfit)


def _chance(state: State, card: int, player: int) -> float:
    """In a log that contradicts itself, only what was laid open counts."""
    if state.position:
        return state.position.odds[card][player]
    game = state.need_game()
    after = (entry for line, entry in game.entries.items() if game.is_after_the_end(line))
    shown = (e for e in after if isinstance(e, Statement) and e.verb is Verb.HAS)
    if any(entry.holder == player and card in entry.cards for entry in shown):
        return 1
    return 0 if card in (*game.setup.hand, *game.setup.face_up) else 0.5


class Standings(NamedTuple):
    """Of those who have finished several games together."""

    games: int
    wins: Counter[str]  # of each of them
    let_go: Counter[str]  # as far as the hands tell


def standings_of(games: Iterable[Game]) -> list[Standings]:
    tables: dict[frozenset[str], list[Game]] = {}
    for game in (game for game in games if game.over):
        tables.setdefault(frozenset(game.setup.players), []).append(game)
    found = []
    for played in (played for played in tables.values() if played[1:]):
        wins = Counter(dict.fromkeys(played[0].setup.players, 0))
        wins.update(game.setup.players[game.winner] for game in played if game.winner is not None)
        let_go = Counter(name for game in played for name in _who_let_go(game))
        found.append(Standings(len(played), wins, let_go))
    return found


def _who_let_go(game: Game) -> list[str]:
    with extra():
        hindsight = Hindsight(game)
        seats = hindsight.known_hands if hindsight.fits and not game.setup.to_middle else ()
        return [game.setup.players[seat] for seat in seats if hindsight.chance(seat).let_go]
    return []
