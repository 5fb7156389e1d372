"""Take a log from one front end to another."""

import base64
import binascii
import zlib
from contextlib import suppress

from notepad.common.decoding import text_of
from notepad.common.errors import BadInput
from notepad.common.language import Phrase
from notepad.common.limits import MAX_LOG_BYTES, check_size
from notepad.editions.cards import KIND_KEYS
from notepad.game.game import Game
from notepad.log.comments import with_comment
from notepad.log.lines import Lines
from notepad.log.reader import read_game
from notepad.log.writer import entry_text, header_values


def self_contained(game: Game) -> Lines:
    """With a home-made box spelt out, at the end, so that no line changes its number."""
    values = header_values(game.setup)
    with suppress(BadInput):
        alone = read_game(game.lines)
        if (alone.setup, alone.entries) == (game.setup, game.entries):
            return game.lines
    lines = list(game.lines)
    for line, entry in game.entries.items():  # the box's other names for its cards stay behind
        lines[line - 1] = with_comment(entry_text(game.setup, entry), lines[line - 1])
    for key in {"hand", "face up"} & set(game.headers) & set(values):
        lines[game.headers[key] - 1] = f"{key}: {values[key]}"
    missing = [key for key in (*KIND_KEYS, "answers") if key not in game.headers]
    return (*lines, *(f"{key}: {values[key]}" for key in missing))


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
