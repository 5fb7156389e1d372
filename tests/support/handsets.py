"""Phones at a shared table without a browser: what `static/table.js` does, one step at a time."""

from notepad.actions.sharing import joined
from notepad.common.decoding import text_of
from notepad.log.reader import read_game
from notepad.log.writer import entry_text
from notepad.table.record import Record
from notepad.web.respond import respond
from tests.support.screens import Screens

HANDS = {
    "Ann": "Scarlet, Mustard, Candlestick, Knife, Kitchen, Ballroom",
    "Bob": "White, Green, Lead Pipe, Revolver, Conservatory, Dining Room",
    "Cy": "Peacock, Rope, Billiard Room, Library, Lounge, Hall",
}  # so the envelope has Plum, Wrench and Study


class Host:
    def __init__(self):
        self.text, self.stored = "", []

    @property
    def entries(self):
        game = read_game(self.text.splitlines())
        return [entry_text(game.setup, entry) for entry in game.entries.values()]


class Handset(Screens):
    def __init__(self, host, log, phone):
        self.host, self.link, self.shared = host, {"phone": [phone]}, None
        self.past = []
        super().__init__()
        self.saved = log

    @classmethod
    def joining(cls, host, seat, hand):
        record = Record.read(host.text)
        cards = [record.setup.names(record.setup.deck).index(name) for name in hand]
        return cls(host, text_of(joined(record, seat, cards).lines), f"p{seat}").sync()

    def respond(self, request):
        reply = respond(request | {"shared": self.shared})
        assert not (reply["error"] or reply["failed"]), reply["error"] or reply["failed"]
        self.past += [self.saved] * (reply["log"] is not None)
        return reply

    def type(self, line, at="add"):
        """Which card was shown is never asked."""
        self._ask(f"{at}/typed", {"kind": ["typed"], "text": [line]}, "entry")
        while self.controls("Leave it out") and self.soup.select(".question"):
            self.tap("Leave it out")
        return self

    def undo(self):
        self.saved = self.past.pop()
        return self

    def sync(self, is_sent=True):
        """The result may fail to reach the host."""
        fields = self.link | {"theirs": [self.host.text], "past": self.past[-10:]}
        reply = respond({"do": "sync", "log": self.saved, "fields": fields})
        assert not reply["error"], reply["error"]
        self.saved, self.past = reply["log"], reply["past"]["past"]
        self.link |= {"mine": [reply["record"]], "header": [reply["header"]]}
        self.shared = reply["shared"]
        if is_sent and reply["record"] != self.host.text:
            self.host.text = Record.read(reply["record"]).text
            self.host.stored.append(self.host.text)
        return self

    @property
    def game(self):
        return read_game(self.log)

    @property
    def entries(self):
        return [entry_text(self.game.setup, entry) for entry in self.game.entries.values()]

    def edit(self, n, line):
        return self.type(line, f"edit/{[*self.game.entries][n]}")

    def delete(self, n):
        self._ask(f"edit/{[*self.game.entries][n]}", {}, "delete")
        return self


def table_of(hands=HANDS, more=""):
    """The first player sets up, and the others join."""
    (first, hand), *others = hands.items()
    host, header = Host(), f"players: {', '.join(hands)}\nme: {first}\nhand: {hand}\n{more}"
    phones = [Handset(host, header, "p0").sync()]
    for seat, (_, hand) in enumerate(others, 1):
        phones.append(Handset.joining(host, seat, hand.split(", ")))
    return host, *phones


def settle(*phones):
    for phone in (*phones, *phones):
        phone.sync()
