"""Read each answer of the set-up, as a player would type it, into the values of a header."""

from collections.abc import Sequence
from dataclasses import replace

from notepad.actions.draft import OTHER_BOX, SPECTATOR
from notepad.common.errors import BadInput
from notepad.common.language import AnyOf, Counted, Keyword, Phrase
from notepad.common.text import DASH, UNKNOWN, key_of
from notepad.editions.cards import KIND_KEYS, ROOM, clean_name, with_aliases
from notepad.editions.edition import Edition
from notepad.editions.shelf import NoSuchEdition, Shelf
from notepad.game.dealing import cards_dealt, check_hand
from notepad.game.setup import Setup
from notepad.languages import vocabulary
from notepad.log.board_rules import with_board_rules
from notepad.log.hand_sizes import sizes_in_names, with_sizes
from notepad.log.header import one_player_or_two, read_card_names, read_players, team_apart
from notepad.log.reader import header_of
from notepad.log.syntax.grammar import Grammar

WAYS = vocabulary.Phrases("leftovers")
_RULE_KEYS = (*KIND_KEYS, "answers", "face down", "face up", "board", "level")


def box(shelf: Shelf, ids: Sequence[str], offered: str, text: str) -> tuple[str, Edition]:
    typed = OTHER_BOX if vocabulary.Phrases("boxes").meaning(text) else text.lower()
    starts = [typed] if typed in ids else [known for known in ids if known.startswith(typed)]
    if starts[1:]:
        raise BadInput(Phrase("'{word}' may be {names}", word=text, names=AnyOf(starts)))
    name = starts[0] if starts else text
    try:
        return name, shelf.find(name)
    except NoSuchEdition:
        if name not in (OTHER_BOX, offered):
            raise
    return name, Edition(name, name, ())


def rooms(edition: Edition, text: str) -> str:
    """All the rooms of the box, or the candidates that it lacks, which may be none."""
    candidates, wanted = edition.names(ROOM), edition.rooms_in_box or 0
    if vocabulary.none.meaning(text) or vocabulary.answers.meaning(text) == "everyone":
        return ", ".join(candidates)
    names = read_card_names(text, edition)
    if len(names) < wanted:
        cards = with_aliases([[], [], candidates], ())
        lacking = Grammar(Setup("", cards, (), ())).cards(text)
        names = [card.name for number, card in enumerate(cards) if number not in lacking]
    if not wanted <= len(names) <= len(candidates):
        cause = Phrase(
            "that leaves {n} rooms, and the box has {wanted}", n=len(names), wanted=wanted
        )
        raise BadInput(cause)
    return ", ".join(names)


def is_house_rule(text: str) -> bool:
    old, sign, _ = text.partition("=")
    if header := header_of(text):
        return header[0] in _RULE_KEYS
    return bool(sign and key_of(old)) and "," not in text


def house_rule(setup: Setup, text: str) -> dict[str, str]:
    if header := header_of(text):
        key, value = header
        return {
            key: ", ".join(with_board_rules(setup, value).board_rules) if key == "board" else value
        }
    old, _, new = text.partition("=")
    card = Grammar(setup).card(old)
    kind = setup.cards[card].kind
    names = [clean_name(new) if c == card else setup.cards[c].name for c in setup.of_kind(kind)]
    return {KIND_KEYS[kind]: ", ".join(names)}


def players(setup: Setup, offered: str, text: str) -> dict[str, str]:
    """Perhaps with each hand's size, as in `Ann 7, Bob 5, Cy 6`."""
    if (header := header_of(text)) and header[0] == "players":
        text = header[1]
    if not any(sign in text for sign in ",;\t"):
        text = ", ".join(
            word
            for word in text.split()
            if word.lower() not in (*vocabulary.listed("and"), "&", "+")
        )
    names = read_players(text)
    if team_apart(names) and not text.endswith(",") and text != offered:
        raise BadInput(one_player_or_two(names[-1]))
    sizes = sizes_in_names(names, cards_dealt(setup))
    if sizes is None:
        return {"players": ", ".join(names)}
    if len(sizes) < len(names) or sum(sizes.values()) != cards_dealt(setup):
        raise BadInput(Phrase("the numbers look like hand sizes; leave them out for now"))
    return {"players": ", ".join(sizes), "hand sizes": ", ".join(map(str, sizes.values()))}


def me(setup: Setup, text: str) -> int | None:
    return None if text == SPECTATOR else Grammar(setup).holder(text, players_only=True)


def hand(setup: Setup, sizes: Sequence[int], text: str) -> str:
    cards = Grammar(setup).cards(text, sizes) if 0 not in sizes or text != DASH else ()
    if len(cards) not in sizes:
        cause = Phrase(
            "that is {n} cards ({cards}), and a hand here has {sizes}",
            n=len(cards),
            cards=setup.listed(cards),
            sizes=AnyOf(sizes),
        )
        raise BadInput(cause)
    check_hand(replace(setup, hand=cards, hand_sizes=()))
    return setup.listed(cards)


def leftovers(text: str) -> str:
    if way := WAYS.meaning(text):
        return way
    raise BadInput(Phrase("answer {choices}", choices=AnyOf(map(Keyword, WAYS))))


def face_up(setup: Setup, n: int, text: str) -> str:
    cards = Grammar(setup).cards(text, [n])
    if len(cards) != n:
        raise BadInput(Counted("name {n} card", "name {n} cards", n))
    check_hand(replace(setup, face_up=cards, hand_sizes=()))
    return setup.listed(cards)


def sizes_if_larger(setup: Setup, larger: Sequence[int]) -> str:
    each = cards_dealt(setup) // len(setup.players)
    return ", ".join(str(each + (seat in larger)) for seat in setup.seats)


def larger_hands(setup: Setup, mine: Sequence[int], text: str) -> str:
    """The players who have one card more, or every hand's size, or that I don't know."""
    if text == UNKNOWN or vocabulary.unknown.meaning(text):
        return UNKNOWN
    over = cards_dealt(setup) % len(setup.players)
    if not all(word.isdigit() or word == UNKNOWN for word in key_of(text)):
        larger = {*mine, *Grammar(setup).players(text)}
        if len(larger) != over:
            raise BadInput(Counted("name {n} player", "name {n} players", over - len(mine)))
        text = sizes_if_larger(setup, list(larger))
    check_hand(with_sizes(setup, text))
    return text
