"""How much of the grid a player wants to see."""

from dataclasses import dataclass, replace

from notepad.analysis.position import Position
from notepad.common.errors import BadInput
from notepad.common.language import AnyOf, Keyword, Phrase
from notepad.common.text import words_of
from notepad.editions.cards import KIND_KEYS
from notepad.languages import vocabulary

NEARLY = 0.95  # an estimate that passes for a tick, where the view has no numbers


def is_settled(position: Position, card: int) -> bool:
    return max(position.odds[card]) >= (NEARLY if position.estimated else 1)


@dataclass(frozen=True, slots=True)
class GridView:
    ticks: bool = False  # and crosses, with no odds
    open_only: bool = False
    kind: int | None = None

    def cards(self, position: Position) -> list[int]:
        return [
            number
            for number, card in enumerate(position.setup.cards)
            if self.kind in (None, card.kind)
            and not (self.open_only and is_settled(position, number))
        ]

    def changed_by(self, text: str) -> "GridView":
        """`all` brings back every card, and `odds` the numbers."""
        view = self
        for word in (
            word for word in words_of(text) if word.folded not in vocabulary.listed("view_fillers")
        ):
            match vocabulary.views.meaning(word.typed):
                case "ticks" | "odds" as cells:
                    view = replace(view, ticks=cells == "ticks")
                case "open":
                    view = replace(view, open_only=True)
                case "all":
                    view = GridView(view.ticks)
                case str(kind):
                    view = replace(view, kind=KIND_KEYS.index(kind))
                case None:
                    what = AnyOf(map(Keyword, vocabulary.views))
                    raise BadInput(
                        Phrase("cannot read '{word}'; expected {what}", word=word.typed, what=what)
                    )
        return view
