"""The `hand sizes` header, and what is said when it is missing."""

import re
from collections.abc import Sequence

from notepad.common.errors import BadInput
from notepad.common.language import Counted, Joined, Phrase
from notepad.common.text import UNKNOWN
from notepad.editions.edition import Edition
from notepad.game.dealing import cards_dealt, shared_out, uneven_sizes
from notepad.game.setup import Setup
from notepad.languages import vocabulary
from notepad.log.syntax.grammar import Grammar
from notepad.log.values import items_of, joint, read_number, to_paste

_SIZED = r"(.*?[^\W\d_].*?)[\s(\[=:–—-]*(\d\d?|\?)(?: @cards@)?[)\]]?"
_FAIR_GAP = 2  # a number beside a name is no hand size if it is further than this from a fair share


def sizes_in_names(players: Sequence[str], dealt: int) -> dict[str, int] | None:
    """Name -> number, where `Ann 7, Bob 5, Cy` looks more like hand sizes than like names."""
    found = [sized for name in players if (sized := vocabulary.regex(_SIZED).fullmatch(name))]
    sizes = {sized[1]: int(sized[2]) for sized in found if sized[2] != UNKNOWN}
    numbers = list(sizes.values())
    near_share = all(abs(size - dealt / len(players)) <= _FAIR_GAP for size in numbers)
    adds_up = len(sizes) == len(players) and sum(numbers) == dealt
    counts_seats = numbers == list(range(1, len(numbers) + 1))
    if len(sizes) == len(found) > 1 and (near_share or adds_up) and not counts_seats:
        return sizes
    return None


def _by_name(setup: Setup, text: str) -> list[int | None] | None:
    """In seat order, from `Cy 5, Ann 4, Bob ?`; None if the items are not such."""
    items = [
        vocabulary.regex(_SIZED).fullmatch(item.rstrip("."))
        for item in items_of(joint().sub(",", text))
    ]
    if not items or not all(items):
        return None
    holder = Grammar(setup).holder
    sizes = sorted((holder(item[1], players_only=True), item[2]) for item in items if item)
    if [seat for seat, _ in sizes] != list(setup.seats):
        raise BadInput(Phrase("give each player's hand size once"))
    return [None if size == UNKNOWN else int(size) for _, size in sizes]


def with_sizes(setup: Setup, text: str) -> Setup:
    """A `?` stands for one player's size, or for all: they share the rest as evenly as may be."""
    if text.strip(' ."') == UNKNOWN or vocabulary.unknown.meaning(text):
        return shared_out(setup, [None] * len(setup.players))
    if by_name := _by_name(setup, text):
        return shared_out(setup, by_name)
    text = re.sub(r"(?<=\d)(?:\s*/\s*|\s+[–—-]\s+|-)(?=\d)", ",", joint().sub(" ", text))
    items = [item for part in items_of(text) for item in part.split()]
    sizes = [None if item == UNKNOWN else read_number(item) for item in items]
    if len(sizes) != len(setup.players):
        cause = Phrase(
            "{n} hand sizes for {players} players", n=len(sizes), players=len(setup.players)
        )
        raise BadInput(cause)
    return shared_out(setup, sizes)


def equal_sizes(setup: Setup, edition: Edition) -> tuple[int, ...]:
    dealt, players = cards_dealt(setup), len(setup.players)
    sizes, over = uneven_sizes(dealt, players), dealt % players
    named = sizes_in_names(setup.players, dealt)
    if named and (over or set(named.values()) != set(sizes)):
        cause = Phrase("the numbers beside the names may be hand sizes; if they are, write:")
        names = [vocabulary.regex(_SIZED).sub(r"\1", name) for name in setup.players]
        numbers = ", ".join(str(named.get(name, "...")) for name in names)
        otherwise = Phrase("if they are part of the names, add `hand sizes` all the same")
        lines = to_paste("players", ", ".join(names)), to_paste("hand sizes", numbers)
        raise BadInput(Joined("\n", Joined("\n  ", cause, *lines), otherwise))
    if not over:
        return sizes
    in_order = Phrase("if all were dealt; put them in the order of `players`")
    seen = Counted("the card that all can see", "the {n} cards that all can see", over)
    remedies = {
        "dealt": to_paste("hand sizes", ", ".join(map(str, sizes)), in_order),
        "face up": to_paste("face up", "...", seen),
        "face down": to_paste(
            "face down", str(over + setup.face_down), Phrase("if they lie unseen")
        ),
    }
    remedies[UNKNOWN] = to_paste("hand sizes", UNKNOWN, Phrase("if you do not know who has more"))
    ways = sorted(remedies, key=lambda way: way != edition.leftovers)
    cause = Phrase(
        "{dealt} cards do not divide among {n} players. Add one of:", dealt=dealt, n=players
    )
    raise BadInput(Joined("\n  ", cause, *(remedies[way] for way in ways)))
