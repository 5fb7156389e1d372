"""The `board` header, as in `board: one die, accuse in the middle`. Only the advice heeds it."""

import re
from dataclasses import replace

from notepad.common.errors import BadInput
from notepad.common.language import AnyOf, Keyword, Phrase
from notepad.editions.cards import ROOM
from notepad.editions.edition import CLASSIC_ROOMS
from notepad.game.setup import Setup
from notepad.languages import vocabulary
from notepad.log.values import joint

_CHOICES = (
    ("classic", "unknown"),
    ("one die", "two dice"),
    ("accuse in the middle", "accuse anywhere"),
)


def rules_in(text: str) -> list[str] | None:
    """None unless all of it is such rules."""
    items = [
        item for part in re.split(r"[,;\t]", text) for item in joint().split(part) if item.strip()
    ]
    rules = [vocabulary.board_rules.meaning(item) or "" for item in items]
    return rules if rules and all(rules) else None


def unreadable() -> BadInput:
    return BadInput(
        Phrase(
            "`{key}` must be {choices}",
            key=Keyword("board"),
            choices=AnyOf(map(Keyword, vocabulary.board_rules)),
        )
    )


def with_board_rules(setup: Setup, text: str) -> Setup:
    """They join those that it has, in place of their opposites."""
    rules, stated = rules_in(text), list(setup.board_rules)
    if rules is None:
        raise unreadable()
    for pair in _CHOICES:
        if set(pair) <= set(rules):
            raise BadInput(Phrase("choose {choices}", choices=AnyOf(map(Keyword, pair))))
        if chosen := [rule for rule in pair if rule in rules]:
            stated = [rule for rule in stated if rule not in pair] + chosen
    if "classic" in stated and len(setup.of_kind(ROOM)) != CLASSIC_ROOMS:
        raise BadInput(Phrase("the classic board has nine rooms"))
    return replace(
        setup,
        board="classic" if "classic" in stated else None if "unknown" in stated else setup.board,
        dice=1 if "one die" in stated else 2 if "two dice" in stated else setup.dice,
        to_middle="accuse in the middle" in stated
        or (setup.to_middle and "accuse anywhere" not in stated),
        board_rules=tuple(stated),
    )
