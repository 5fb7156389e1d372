"""Take a log from one front end to another."""

import base64
import binascii
import zlib
from contextlib import suppress

from notepad.common.decoding import text_of
from notepad.common.errors import BadInput
from notepad.common.language import Phrase
from notepad.common.limits import MAX_LOG_BYTES, check_size
from notepad.editions.shelf import SHIPPED
from notepad.game.game import Game
from notepad.log.lines import Lines
from notepad.log.reader import read_game
from notepad.log.tidy import tidied


def self_contained(game: Game) -> Lines:
    """As it is, unless it needs an edition file."""
    with suppress(BadInput):
        alone = read_game(game.lines)
        if (alone.setup, alone.entries) == (game.setup, game.entries):
            return game.lines
    return tidied(game, SHIPPED)


def packed(lines: Lines) -> str:
    """Short enough for an address."""
    text = text_of(lines)
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unpacked(text: str) -> bytes:
    try:
        stream = zlib.decompressobj()
        data = stream.decompress(base64.urlsafe_b64decode(text + "=="), MAX_LOG_BYTES + 1)
    except (binascii.Error, zlib.error, ValueError):
        data = b""
    check_size(data, MAX_LOG_BYTES, "")
    if not data or not stream.eof:
        raise BadInput(Phrase("the game in this address is cut short or damaged"))
    return data
