"""A simulated game on the board, in which the first seat does only what the phone shows."""

from dataclasses import dataclass, replace

from notepad.editions.shelf import SHIPPED
from notepad.game.entries import Accusation, Show, Suggestion
from notepad.table.dealing import setup_for
from notepad.table.match import Match
from notepad.table.policies import POLICIES, Policy
from solver.search import settled


@dataclass
class Outcome:
    turns: int = 0
    let_go: int = 0  # turns that I ended with the envelope proved
    ended: str = ""  # safe, gamble, lost gamble, or a rival


class _Followed(Match, Policy):
    def __init__(self, phone, seed):
        setup = setup_for(SHIPPED.find("classic"), 3 + seed % 4)
        setup = replace(setup, players=tuple(setup.names(setup.seats)))
        rivals = [POLICIES[("pencil", "likeliest")[seed // 4 % 2]]] * (len(setup.players) - 1)
        Match.__init__(self, setup, [self, *rivals], [seed], on_board=True)
        self.phone, self.outcome = phone, Outcome()

    def set_up(self):
        setup, phone = self.seats[0].setup, self.phone
        phone.go("games")
        phone.tap(
            "New game", *(f"{name} plays" for name in setup.players), *setup.names(setup.hand)
        )
        phone.tick_larger(setup)
        phone.tap("Start")

    def read(self, selector):
        return [each.text.strip() for each in self.phone.soup.select(selector)]

    def cards(self, selector):
        return tuple(map(self.setup.names(range(21)).index, self.read(f"{selector} .card")))

    def accusation(self, seat, has_suggested):
        if not has_suggested:
            self.outcome.turns += 1
            self.phone.tap("My move")
            if self.read(".move-result [data-set='step=plan']"):  # no rival has asked since
                self.phone.tap("My next move")
        if verdict := self.phone.soup.select_one(".verdict:is(.safe, .gamble)"):
            self.outcome.ended = verdict["class"][1]
            return self.cards(".verdict")
        if has_suggested:
            self.outcome.let_go += settled(seat.count.known)
            self.phone.tap("End turn" if self.read(".move-result") else "Turn")
        return None

    def _suggest(self, seat):
        if seat:
            return super()._suggest(seat)
        phone, board, place = self.phone, self.board, self.places[0]
        roll, may_stay = int(self.dice[0].integers(1, 7, 2).sum()), 0 in self.pulled
        self.pulled.discard(0)
        if rolls := self.read(".advice h2")[0].startswith("Roll"):
            phone.tap(str(roll))
        room = self.setup.names(range(12, 21)).index(*self.read(".rooms [aria-pressed=true] b"))
        self.places[0] = board.towards(place, room, roll) if rolls else board.inside(room)
        assert rolls or self.places[0] in board.without_rolling(place, may_stay)
        if self.places[0].room is None:
            return phone.tap(*self.read(".advice .main"))
        phone.tap("Ask this")
        cards = self.cards(".advice")
        self._fetch(0, cards)
        held = [Show(p, c) for p in self.setup.after(0) for c in cards if self.deal[c] == p][:1]
        answer = [(f"{self.setup.players[p]} shows", self.setup.cards[c].name) for p, c in held]
        phone.tap(*answer[0] if held else ["Nobody shows"])
        return Match._announce(self, Suggestion(0, cards, tuple(held)))

    def _announce(self, entry):
        super()._announce(entry)
        phone, name = self.phone, self.setup.players[entry.by]
        if isinstance(entry, Suggestion) and entry.shows[:1] and entry.shows[0].player == 0:
            shown = self.setup.cards[entry.shows[0].card].name
            phone.tap(f"{name} asks", *self.setup.names(entry.cards), "What to show")
            phone.tap(f"I showed {shown}")
        elif isinstance(entry, Suggestion):
            phone.turn(self.seats[0].setup, entry)
        elif isinstance(entry, Accusation) and entry.by == 0:
            phone.tap("Accuse", "I accuse", "It was right" if entry.right else "It was wrong")
            self.outcome.ended = "lost " * (not entry.right) + self.outcome.ended
            assert self.outcome.ended != "lost safe"


def follow_the_phone(phone, seed):
    match = _Followed(phone, seed)
    match.set_up()
    match.run()
    return replace(match.outcome, ended=match.outcome.ended or "a rival")
