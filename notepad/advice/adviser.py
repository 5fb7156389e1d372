"""What to suggest, and whether to accuse early. The same log always gets the same advice."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from notepad.advice.outlook import Outlook
from notepad.advice.rivals import Gamble, Rival, gamble_of, rivals_of
from notepad.advice.route import Route, route
from notepad.advice.scoring import worth_of
from notepad.analysis.facts import entry_facts, knowledge_of
from notepad.analysis.position import Position, position_of
from notepad.editions.cards import ROOM
from notepad.errors import BadInput
from notepad.language import all_of, any_of, percent, t
from notepad.log.entries import Show, Suggestion
from notepad.log.game import Game, Logged
from solver.counter import Count
from solver.model import Fact, Says
from solver.search import possible

IDEAS = 3
_SAMPLES = 3000
_MOST_ANSWERS_CHECKED = 40


@dataclass(frozen=True, slots=True)
class Idea:
    cards: tuple[int, ...]
    reason: str
    settles: float  # about how often the answer proves the envelope
    best_after: float  # about how likely the best guess is after the answer
    worth: float  # what ranks the ideas

    def as_good_as(self, other: "Idea") -> bool:
        """Within the noise of the sample."""
        return self.worth >= 0.95 * other.worth


@dataclass(frozen=True, slots=True)
class Advice:
    position: Position
    ideas: tuple[Idea, ...]
    rivals: tuple[Rival, ...]
    gamble: Gamble | None  # None once the envelope is proved
    route: Route | None


class Adviser:
    def __init__(self, game: Game, position: Position) -> None:
        if game.setup.me is None:
            raise BadInput(t("advice needs a hand, and this log has no `me` header"), game.source)
        self.game, self.setup, self.position = game, game.setup, position
        self.count, self.rng = Count(knowledge_of(game)), np.random.default_rng(0)
        self.outlook = Outlook(
            self.setup, game.away, self.count.sample(_SAMPLES, self.rng), self.rng
        )
        self.worth = worth_of(self.outlook, self.count)

    def best(self, rooms: Sequence[int] = (), n: int = IDEAS) -> list[Idea]:
        kinds = self.outlook.kinds
        order = np.argsort(-self.worth.round(12), axis=None, kind="stable")
        places = np.transpose(np.unravel_index(order, self.worth.shape)).tolist()
        triples = [tuple(own[i] for own, i in zip(kinds, place, strict=True)) for place in places]
        return [
            self.idea(cards) for cards in [c for c in triples if not rooms or c[ROOM] in rooms][:n]
        ]

    def idea(self, cards: tuple[int, ...]) -> Idea:
        """The answers' chances are sampled; whether an answer settles the case is checked."""
        outlook = self.outlook
        place = [card - own[0] for card, own in zip(cards, outlook.kinds, strict=True)]
        answers = outlook.answers[np.ravel_multi_index(place, outlook.shape)]
        kinds, counts = np.unique(answers, return_counts=True)
        settled = right = 0
        for rank, index in enumerate(np.argsort(-counts, kind="stable")):
            envelopes = np.bincount(outlook.envelopes[answers == kinds[index]])
            right += int(envelopes.max())
            if envelopes.max() == counts[index] and rank < _MOST_ANSWERS_CHECKED:
                settled += int(counts[index]) * self._settles(
                    cards, int(kinds[index]), int(envelopes.argmax())
                )
        worth = float(self.worth[tuple(place)])
        return Idea(cards, self._reason(cards), settled / len(answers), right / len(answers), worth)

    def _settles(self, cards: tuple[int, ...], answer: int, envelope: int) -> bool:
        assert self.setup.me is not None
        outlook = self.outlook
        shows = tuple(Show(player, cards[kind]) for player, kind in outlook.shown(answer))
        heard = Logged(0, Suggestion(self.setup.me, cards, shows), self.game.away)
        place = np.unravel_index(envelope, outlook.shape)
        triple = tuple(own[index] for own, index in zip(outlook.kinds, place, strict=True))
        other = Fact(Says.NOT_ALL, self.setup.envelope, triple)
        return not possible(self.count.known.learn([*entry_facts(self.setup, heard), other]))

    def _reason(self, cards: tuple[int, ...]) -> str:
        setup, position = self.setup, self.position
        if position.solved:
            return t("The case is solved; there is nothing left to ask.")
        quiet = [c for c in cards if not any(position.odds[c][p] for p in self.outlook.asked)]
        tested = [c for c in cards if c not in quiet and c not in position.placed]
        odds = (
            f"{setup.cards[c].name} ({percent(position.odds[c][setup.envelope])})" for c in tested
        )
        parts = [t("Tests {cards} for the envelope.", cards=all_of(odds))] if tested else []
        if quiet:
            parts.append(t("No rival can show {cards}.", cards=any_of(setup.names(quiet))))
        if known := [c for c in cards if c not in quiet and c not in tested]:
            parts.append(t("You may just be shown {cards}.", cards=any_of(setup.names(known))))
        if position.chance_of(cards) >= position.solutions[0].chance * (1 - 1e-9):
            parts.append(t("No envelope is likelier."))
        return " ".join(parts)


def advise(
    game: Game, rooms: Sequence[int] = (), start: int | None = None, roll: int | None = None
) -> Advice:
    """`rooms` are those in reach; or they are worked out on the board from `start`."""
    position = position_of(game)
    adviser = Adviser(game, position)
    way = None
    if start is not None:
        worth = adviser.worth.max(axis=(0, 1))
        way = route(game.setup, start, roll, worth.tolist())
        rooms = [*rooms, *way.reachable]
    rivals = rivals_of(game, adviser.count, adviser.rng)
    gamble = None if position.solved else gamble_of(position.solutions[0].chance, rivals)
    return Advice(position, tuple(adviser.best(rooms)), tuple(rivals), gamble, way)
