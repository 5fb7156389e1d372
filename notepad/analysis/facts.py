"""What the header and each entry tell the solver. A new rule of the game starts here."""

from notepad.log.entries import Accusation, SomeoneHas, Statement, Suggestion, Verb
from notepad.log.game import Game, Logged
from notepad.log.setup import Setup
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
    line, entry, away = logged
    match entry:
        case Suggestion(shows=shows, heard=heard):
            facts = [Fact(Says.LACKS, p, heard, line) for p in entry.passers(setup, away) if heard]
            for player, card in shows or ():
                if card is not None:
                    facts.append(holds(player, card, line))
                elif len(heard) == 3:
                    facts.append(Fact(Says.ONE_OF, player, heard, line))
            return facts
        case Accusation(cards=cards, right=right):
            heard = tuple(card for card in cards if card is not None)
            if right:
                return [holds(setup.envelope, card, line) for card in heard]
            return [Fact(Says.NOT_ALL, setup.envelope, heard, line)] if len(heard) == 3 else []
        case Statement(holder, verb, cards):
            if holder is None:
                return [Fact(Says.LACKS, player, cards, line) for player in setup.seats]
            if entry.places:
                return [holds(holder, card, line) for card in cards]
            return [Fact(Says.LACKS if verb is Verb.LACKS else Says.ONE_OF, holder, cards, line)]
        case SomeoneHas(cards):
            unseated = range(len(setup.players), len(setup.holders))
            return [Fact(Says.LACKS, holder, cards, line) for holder in unseated]
    return []


def facts_by_line(game: Game) -> dict[int, list[Fact]]:
    spend(6 * len(game.entries))
    return {logged.line: entry_facts(game.setup, logged) for logged in game.logged}


def all_facts(game: Game) -> list[Fact]:
    return header_facts(game.setup) + [f for facts in facts_by_line(game).values() for f in facts]


def opening_knowledge(setup: Setup) -> Knowledge:
    return Knowledge.of(deck_of(setup), header_facts(setup))


def knowledge_of(game: Game) -> Knowledge:
    return Knowledge.of(deck_of(game.setup), all_facts(game))
