"""Changes to a game that the notepad deals: a practice game, or a puzzle. Nothing else may touch
its turns, so the deal always fits them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from random import Random
from typing import NamedTuple

from notepad.actions.changes import Changed
from notepad.actions.state import State, state_of
from notepad.common.errors import BadInput
from notepad.common.language import AnyOf, Phrase
from notepad.editions.cards import ROOM, SUSPECT
from notepad.editions.edition import Edition
from notepad.game.entries import (
    Accusation,
    Difficulty,
    Entry,
    Hinted,
    Jotting,
    Moved,
    Practice,
    Puzzle,
    Suggestion,
)
from notepad.game.game import Game
from notepad.game.setup import Level
from notepad.log.comments import jotting_text
from notepad.log.lines import with_edits
from notepad.log.values import with_board_rules
from notepad.log.writer import entry_text, log_lines
from notepad.table.dealer import Dealer, policy_named
from notepad.table.dealing import dealt_to_me, setup_for

SEEDS = 10**9  # how many there are to draw from


class Wishes(NamedTuple):
    players: int = 3
    rivals: str = "pencil"
    level: Level = Level.SOLVER
    logs_myself: bool = False

    @staticmethod
    def after(game: Game | None) -> "Wishes":
        """Returns those of that practice game. In a first one, the player logs the turns."""
        if not (game and game.practice):
            return Wishes(logs_myself=True)
        rivals, logs_myself = game.practice.rivals, game.practice.logs_myself
        return Wishes(len(game.setup.players), rivals, game.setup.level, logs_myself)


def new_practice(edition: Edition, wishes: Wishes, seed: int, name: str) -> State:
    """I have that name in it. Where I log the turns, a rival has the first."""
    policy_named(wishes.rivals)
    lots, table = Random(seed), setup_for(edition, wishes.players)
    suspects = table.of_kind(SUSPECT)
    table = replace(table, level=wishes.level, pawns=tuple(suspects[: wishes.players]))
    if len(suspects) < wishes.players:
        table = with_board_rules(replace(table, pawns=()), "unknown")
    if edition.to_middle:  # no distance to the middle is known
        table = with_board_rules(table, "accuse anywhere")
    me = lots.randrange(wishes.logs_myself, wishes.players)
    setup, deal = dealt_to_me(table, me, name, lots)
    practice = Practice(wishes.rivals, wishes.logs_myself, lots.randrange(SEEDS), deal)
    return state_of((jotting_text(setup, practice), *log_lines(setup)))


def todays_seed() -> int:
    return int(f"{date.today():%Y%m%d}")


def new_puzzle(edition: Edition, grade: Difficulty, seed: int, name: str) -> State:
    from notepad.table.puzzles import puzzle_of  # a turn can do without

    setup, turns, _ = puzzle_of(edition, grade, seed, name)
    return state_of((jotting_text(setup, Puzzle(grade, seed)), *log_lines(setup, turns)))


def _added(state: State, events: Sequence[Entry | Jotting]) -> State:
    setup = state.need_game().setup
    texts = (
        entry_text(setup, e) if isinstance(e, Entry) else jotting_text(setup, e) for e in events
    )
    return state.with_lines((*state.lines, *texts))


def _played(before: State, after: State) -> Changed:
    """Once the game is over, every hand is laid open."""
    if after.need_game().over:
        after = _added(after, Dealer(after.need_game()).hands())
    return Changed(before, after, line=len(before.lines) + 1)


def coming(game: Game) -> Suggestion | None:
    """Returns the suggestion that a rival is about to make, as the table will hear it."""
    dealer = Dealer(game)
    rival = dealer.next_up
    move = None if rival in (None, dealer.me) else dealer.rival_move(rival or 0)
    return (
        dealer.answer(move.by, move.heard).seen_by(None) if isinstance(move, Suggestion) else None
    )


class MustShow(NamedTuple):
    asked: Suggestion
    cards: list[int]


def rivals_turn(state: State, shown: int | None = None) -> Changed | MustShow:
    """Plays the next turn if it is a rival's. Where I have a choice, `shown` must be my card."""
    dealer = Dealer(state.need_game())
    if (rival := dealer.next_up) is None or rival == dealer.me:
        return Changed(state, state)
    move = dealer.rival_move(rival)
    if isinstance(move, Suggestion):
        if (cards := dealer.my_choice(move)) and shown not in cards:
            return MustShow(move, cards)
        move = dealer.answer(rival, move.heard, shown if cards else None).seen_by(dealer.me)
    after = _added(state, [move])
    if not isinstance(move, Accusation):
        ending = Dealer(after.need_game()).rival_ending(rival)
        after = _added(after, [ending] if ending else [])
    return _played(state, after)


def logged_myself(state: State, logged: Suggestion) -> Changed | MustShow:
    """Plays the rival's turn that I have logged, if I have it right."""
    game = state.need_game()
    names, cards, asked = game.setup.players, game.setup.names, coming(game)
    if asked is None:
        raise BadInput(Phrase("nobody is asking just now"))
    if logged.by != asked.by:
        raise BadInput(Phrase("it is {who} who asks", who=names[asked.by]))
    for mine, card in zip(cards(logged.cards), cards(asked.cards), strict=True):
        if mine != card:
            raise BadInput(Phrase("it is {card}, not {other}", card=card, other=mine))
    if logged.seen_by(None) != asked:
        raise BadInput(Phrase("look again at who shows"))
    return rivals_turn(state, dict(logged.shows or ()).get(game.setup.me or 0))


def on_my_turn(game: Game) -> Dealer:
    dealer = Dealer(game)
    if dealer.next_up != dealer.me:
        raise BadInput(Phrase("it is not your turn"))
    return dealer


def my_suggestion(state: State, cards: Sequence[int]) -> Changed:
    dealer = on_my_turn(game := state.need_game())
    if cards[ROOM] not in (rooms := dealer.reach.rooms):
        names = AnyOf(game.setup.names(rooms))
        too_far = Phrase("the room must be {rooms}", rooms=names)
        raise BadInput(too_far if rooms else Phrase("no room is in reach, so walk towards one"))
    asked = dealer.answer(dealer.me, cards)
    return _played(state, _added(state, [asked, *dealer.look(game, asked)]))


def my_walk(state: State, room: int | None) -> Changed:
    reach = on_my_turn(game := state.need_game()).reach
    if room not in reach.steps:
        name = game.setup.names([room])[0]
        there = Phrase("{room} is in reach, so ask there", room=name)
        raise BadInput(there if room in reach.rooms else Phrase("you must leave {room}", room=name))
    return _played(state, _added(state, [Moved(room, reach.roll)]))


def my_accusation(state: State, cards: Sequence[int]) -> Changed:
    """In a puzzle, a wrong one is only refused."""
    game = state.need_game()
    if game.over:
        raise BadInput(Phrase("the game is over"))
    if game.puzzle:
        if not state.need_position().chance_of(tuple(cards)):
            raise BadInput(Phrase("that is not it; look again, or take a hint"))
        return Changed(state, _added(state, [Accusation(game.setup.me or 0, tuple(cards), True)]))
    if not (dealer := Dealer(game)).may_accuse:
        raise BadInput(Phrase("it is not your turn"))
    return _played(state, _added(state, [dealer.judged(dealer.me, cards)]))


def who_logs(state: State, myself: bool) -> Changed:
    dealer = Dealer(game := state.need_game())
    line = next(n for n, jotting in game.jottings.items() if jotting == dealer.practice)
    text = jotting_text(game.setup, replace(dealer.practice, logs_myself=myself))
    return Changed(state, state.with_lines(with_edits(state.lines, {line: text})))


def hint_taken(state: State) -> Changed:
    """A puzzle counts its hints. Asking again, with nothing marked since, is the same hint."""
    game = state.need_game()
    counts = game.puzzle and not game.over and game.jottings.get(len(game.lines)) != Hinted()
    return Changed(state, _added(state, [Hinted()] if counts else []))


def hints_taken(game: Game) -> int:
    return [*game.jottings.values()].count(Hinted())
