"""A game in the solver's terms: its deck, and the facts of its header and of each line."""

from collections.abc import Iterator

from notepad.game.entries import Suggestion
from notepad.game.game import Game, Logged
from notepad.game.setup import Setup
from solver.budget import spend
from solver.knowledge import Knowledge
from solver.model import Deck, Fact, Says, holds


def deck_of(setup: Setup) -> Deck:
    leftovers = [size for size in (len(setup.face_up), setup.face_down) if size]
    return Deck(
        tuple(card.kind for card in setup.cards), (*setup.hand_sizes, *leftovers, 3), setup.unsure
    )


def header_facts(setup: Setup) -> list[Fact]:
    laid_out = ((setup.me, setup.hand), (setup.face_up_holder, setup.face_up))
    return [holds(who, card) for who, cards in laid_out if who is not None for card in cards]


def entry_facts(setup: Setup, logged: Logged) -> list[Fact]:
    facts = logged.entry.facts(setup, logged.away)
    facts = _of_first_deal(setup, logged, facts) if logged.dealt_round else facts
    return [Fact(says, holder, cards, logged.line) for says, holder, cards, _ in facts]


def _of_first_deal(setup: Setup, logged: Logged, facts: Iterator[Fact]) -> Iterator[Fact]:
    """Returns what still follows once hands have been dealt round. Who lacks a card never had it;
    but one that a player holds may have been a leaver's, and of several such cards little can be
    said."""
    for fact in facts:
        yield from _against_what_i_got(setup, logged, fact)
        if fact.says is not Says.ONE_OF or fact.holder not in setup.seats:
            yield fact
        elif len(fact.cards) == 1:
            others = set(range(len(setup.holders))) - {fact.holder, *logged.left}
            yield from (Fact(Says.LACKS, holder, fact.cards) for holder in sorted(others))
        elif isinstance(logged.entry, Suggestion):
            yield Fact(Says.NOT_ALL, setup.envelope, fact.cards)
    if isinstance(asked := logged.entry, Suggestion):
        answered = {asked.by, *asked.passers(setup, logged.away), *logged.left} == {*setup.seats}
        if answered and all(each.to == asked.by for each in logged.dealt_round):
            got = {card for each in logged.dealt_round for card in each.got}
            if nowhere := tuple(card for card in asked.heard if card not in got):
                yield from (Fact(Says.LACKS, leaver, nowhere) for leaver in sorted(logged.left))


def _against_what_i_got(setup: Setup, logged: Logged, fact: Fact) -> Iterator[Fact]:
    """I know the cards that I was dealt from a leaver as well as my first ones. An entry that goes
    against them says that they were no leaver's, which contradicts the line that lists them."""
    if setup.me in logged.left or fact.holder in logged.left or fact.holder not in setup.seats:
        return
    mine = {card for each in logged.dealt_round for card in each.got}
    got, denied = tuple(card for card in fact.cards if card in mine), False
    if fact.holder != setup.me:
        denied = fact.says is Says.ONE_OF and mine.union(setup.hand).issuperset(fact.cards)
    elif fact.says is Says.LACKS:
        denied = True
    elif not got and all(each.to == setup.me for each in logged.dealt_round):
        yield fact  # so the card was in my first hand
    if got and denied:
        yield from (Fact(Says.LACKS, leaver, got) for leaver in sorted(logged.left))


def facts_by_line(game: Game) -> dict[int, list[Fact]]:
    spend(6 * len(game.entries))
    return {logged.line: entry_facts(game.setup, logged) for logged in game.logged}


def all_facts(game: Game) -> list[Fact]:
    return header_facts(game.setup) + [f for facts in facts_by_line(game).values() for f in facts]


def opening_knowledge(setup: Setup) -> Knowledge:
    return Knowledge.of(deck_of(setup), header_facts(setup))


def knowledge_of(game: Game) -> Knowledge:
    return Knowledge.of(deck_of(game.setup), all_facts(game))
