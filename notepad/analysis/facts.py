"""A game in the solver's terms: its deck, and the facts of its header and of each line."""

from notepad.game.game import Game, Logged
from notepad.game.setup import Setup
from solver.budget import spend
from solver.knowledge import Knowledge
from solver.model import Deck, Fact, holds


def deck_of(setup: Setup) -> Deck:
    leftovers = [size for size in (len(setup.face_up), setup.face_down) if size]
    return Deck(
        tuple(card.kind for card in setup.cards), (*setup.hand_sizes, *leftovers, 3), setup.unsure
    )


def header_facts(setup: Setup) -> list[Fact]:
    laid_out = ((setup.me, setup.hand), (setup.face_up_holder, setup.face_up))
    return [holds(who, card) for who, cards in laid_out if who is not None for card in cards]


def entry_facts(setup: Setup, logged: Logged) -> list[Fact]:
    line, entry, away = logged
    return [Fact(says, holder, cards, line) for says, holder, cards, _ in entry.facts(setup, away)]


def facts_by_line(game: Game) -> dict[int, list[Fact]]:
    spend(6 * len(game.entries))
    return {logged.line: entry_facts(game.setup, logged) for logged in game.logged}


def all_facts(game: Game) -> list[Fact]:
    return header_facts(game.setup) + [f for facts in facts_by_line(game).values() for f in facts]


def opening_knowledge(setup: Setup) -> Knowledge:
    return Knowledge.of(deck_of(setup), header_facts(setup))


def knowledge_of(game: Game) -> Knowledge:
    return Knowledge.of(deck_of(game.setup), all_facts(game))
