"""A proof's steps in a player's words."""

from collections.abc import Callable, Iterable, Sequence

from notepad.editions.cards import kind_nouns
from notepad.language import all_of, any_of, on_lines, sentence, t, tn
from notepad.log.entries import Accusation, Suggestion
from notepad.log.game import Game
from notepad.log.setup import Setup
from solver.model import HEADER, Fact, Says
from solver.prover import Step, Want
from solver.sheet import Rule


def narrate(game: Game, steps: Sequence[Step]) -> tuple[str, ...]:
    """One text for each step, indented by the suppositions that are open."""
    return tuple("  " * step.depth + _Narrator(game, step).text() for step in steps)


def has(setup: Setup, holder: int, cards: Iterable[int]) -> str:
    names = setup.names(cards)
    listed = all_of(names)
    if holder == setup.envelope:
        return tn(
            "{cards} is in the envelope", "{cards} are in the envelope", len(names), cards=listed
        )
    if holder == setup.pile:
        return tn("{cards} lies face down", "{cards} lie face down", len(names), cards=listed)
    if holder == setup.face_up_holder:
        return tn("{cards} lies face up", "{cards} lie face up", len(names), cards=listed)
    return t("{who} has {cards}", who=setup.called(holder), cards=listed)


def has_not(setup: Setup, holders: Sequence[int], cards: Iterable[int]) -> str:
    return tn(
        "{who} does not have {cards}",
        "{who} do not have {cards}",
        len(holders),
        who=all_of(map(setup.called, holders)),
        cards=any_of(setup.names(cards)),
    )


def stated(setup: Setup, facts: Iterable[Fact]) -> str:
    """Ticks and crosses as one clause."""
    facts = list(facts)
    ticks = _by_cards(fact for fact in facts if fact.says is Says.ONE_OF)
    crosses = _by_cards(fact for fact in facts if fact.says is Says.LACKS)
    parts = [has(setup, holder, cards) for cards, own in ticks.items() for holder in own]
    return "; ".join(parts + [has_not(setup, own, cards) for cards, own in crosses.items()])


def _by_cards(facts: Iterable[Fact]) -> dict[tuple[int, ...], list[int]]:
    """Cards -> the holders of whom just those are said."""
    cards: dict[int, set[int]] = {}
    for fact in facts:
        cards.setdefault(fact.holder, set()).update(fact.cards)
    holders: dict[tuple[int, ...], list[int]] = {}
    for holder, own in sorted(cards.items()):
        holders.setdefault(tuple(sorted(own)), []).append(holder)
    return holders


class _Narrator:
    def __init__(self, game: Game, step: Step) -> None:
        self.game, self.setup, self.step = game, game.setup, step
        self.so = stated(self.setup, step.conclusions)

    def text(self) -> str:
        step = self.step
        if step.rule is Rule.GIVEN:
            return self.given()
        if step.rule is Rule.SUPPOSE:
            return t("Suppose {fact}:", fact=self.so)
        if step.rule is Rule.REFUTED:
            return t("So that cannot be: {fact}.", fact=self.so)
        grounds: dict[Rule, Callable[[], str]] = {
            Rule.ONE_PLACE: lambda: t("a card is in one place only"),
            Rule.LAST_OF_CLAUSE: self.last_of_clause,
            Rule.LAST_PLACE: self.last_place,
            Rule.FULL_HAND: self.full_hand,
            Rule.NO_SPARE: self.no_spare,
            Rule.ONE_PER_KIND: self.one_per_kind,
            Rule.LAST_OF_KIND: self.last_of_kind,
            Rule.NOT_ACCUSED: self.not_accused,
            Rule.PACKED: self.packed,
            Rule.SHARED: self.shared,
            Rule.CONFINED: self.confined,
            Rule.OPPOSITE: self.clash,
        }
        ground = sentence(grounds[step.rule](), self.setup.players)
        if step.conclusions:
            return t("{ground}, so {fact}.", ground=ground, fact=self.so)
        return t("{ground}: impossible.", ground=ground)

    def given(self) -> str:
        setup, facts = self.setup, self.step.conclusions
        says, holder, cards, line = facts[0]
        entry, who = self.game.entries.get(line), setup.called(holder)
        names = setup.names(sorted(card for fact in facts for card in fact.cards))
        if line == HEADER and holder == setup.me:
            return tn("{cards} is yours.", "{cards} are yours.", len(names), cards=all_of(names))
        if line == HEADER:
            return self.so + "."
        if says is Says.NOT_ALL:
            said = t("the accusation {cards} was wrong", cards=setup.listed(cards))
        elif isinstance(entry, Accusation):
            said = t("the accusation was right, so {fact}", fact=self.so)
        elif not isinstance(entry, Suggestion):
            one_of = t("{who} has one of {cards}", who=who, cards=", ".join(names))
            said = one_of if cards[1:] else self.so
        elif says is Says.LACKS:
            said = "; ".join(
                t(
                    "{who} passed on {cards}",
                    who=all_of(map(setup.called, players)),
                    cards=all_of(setup.names(own)),
                )
                for own, players in _by_cards(facts).items()
            )
        elif cards[1:]:
            said = t("{who} showed one of {cards}", who=who, cards=", ".join(names))
        else:
            said = t("{who} showed {card}", who=who, card=names[0])
        return f"{sentence(said, setup.players)} ({on_lines([line])})."

    @property
    def need(self) -> Want:
        return self.step.wants[0]

    @property
    def who(self) -> str:
        return self.setup.called(self.need.holder)

    def cards(self, cards: Iterable[int]) -> list[str]:
        return self.setup.names(cards)

    def kind(self) -> str:
        return kind_nouns()[self.setup.cards[self.need.cards[0]].kind]

    def last_of_clause(self) -> str:
        clause = self.step.premises[0]
        others = self.setup.names(c for c in clause.cards if c not in self.need.cards)
        return t(
            "{who}'s card on line {line} is not {cards}",
            who=self.who,
            line=clause.line,
            cards=any_of(others),
        )

    def last_place(self) -> str:
        card = self.cards(self.need.cards)[0]
        if self.step.conclusions:
            return t("no other place is left for {card}", card=card)
        return t("no place is left for {card}", card=card)

    def full_hand(self) -> str:
        cards, size = all_of(self.cards(self.need.cards)), self.need.n
        if self.step.conclusions and self.need.cards:
            return t("{who} has room for no more than {cards}", who=self.who, cards=cards)
        if self.step.conclusions:
            return t("{who} was dealt no cards", who=self.who)
        return t("{who} would have {cards} in a hand of {n}", who=self.who, cards=cards, n=size)

    def no_spare(self) -> str:
        return t(
            "{who} has a hand of {n}, and all is ruled out but {cards}",
            who=self.who,
            n=self.need.n,
            cards=all_of(self.cards(self.need.cards)) or t("nothing"),
        )

    def one_per_kind(self) -> str:
        cards = all_of(self.cards(self.need.cards))
        if self.step.conclusions:
            return t("the envelope's one {kind} is {card}", kind=self.kind(), card=cards)
        return t("the envelope would hold both {cards}", cards=cards)

    def last_of_kind(self) -> str:
        if self.step.conclusions:
            return t("no other {kind} is left for the envelope", kind=self.kind())
        return t("no {kind} is left for the envelope", kind=self.kind())

    def not_accused(self) -> str:
        return t(
            "the envelope has {cards} of the wrong accusation on line {line}",
            cards=all_of(self.cards(self.need.cards)),
            line=self.need.line,
        )

    def choice(self, need: Want) -> str:
        text = t("{n} of {cards}", n=need.n, cards=", ".join(self.cards(need.cards)))
        return f"{text} ({on_lines([need.line])})" if need.line else text

    def packed(self) -> str:
        hand, *clauses = self.step.wants
        room = tn("{n} card", "{n} cards", hand.n)
        if hand.cards:
            room = t("{room} besides {cards}", room=room, cards=all_of(self.cards(hand.cards)))
        return t(
            "{who} has just {room}, and needs {choices}",
            who=self.who,
            room=room,
            choices=all_of(map(self.choice, clauses)),
        )

    def shared(self) -> str:
        needs = self.step.wants
        cards = {card for need in needs for card in need.cards}
        wants = (
            t("{who} needs {choice}", who=self.setup.called(need.holder), choice=self.choice(need))
            for need in needs
        )
        return t(
            "{wants}. That takes {n} of these {cards} cards",
            wants="; ".join(wants),
            n=sum(need.n for need in needs),
            cards=len(cards),
        )

    def confined(self) -> str:
        needs = self.step.wants
        cards = sorted({card for need in needs for card in need.cards})
        return t(
            "{cards} can only be with {who}, where there is room for just {n} of them",
            cards=all_of(self.setup.names(cards)),
            who=any_of(dict.fromkeys(self.setup.called(need.holder) for need in needs)),
            n=sum(need.n for need in needs),
        )

    def clash(self) -> str:
        one, other = (stated(self.setup, [fact]) for fact in self.step.premises)
        return t("{one}, and yet {other}", one=one, other=other)
