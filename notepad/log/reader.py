"""Read a whole log into a game, reporting all of its faults at once."""

import re
from collections.abc import Sequence

from notepad.common.errors import BadInput, Fault
from notepad.common.language import Figure, Keyword, Phrase, Sayable
from notepad.common.limits import MAX_ENTRIES, MAX_FAULTS, MAX_LINE
from notepad.common.spelling import did_you_mean, nearest
from notepad.common.text import printable, words_of
from notepad.editions.shelf import SHIPPED, Shelf
from notepad.game.entries import Entry
from notepad.game.game import Game
from notepad.languages import vocabulary
from notepad.log.board_rules import rules_in, unreadable
from notepad.log.comments import note_in, tags_in, with_comment
from notepad.log.header import Header
from notepad.log.rows import Heading, as_entry, heading_above, heading_of
from notepad.log.syntax import marks
from notepad.log.syntax.body import body_of, is_blank
from notepad.log.syntax.grammar import Grammar, grammar_of
from notepad.log.writer import entry_text

_TIME_OF_DAY = re.compile(r"\d:\d\d")
_LONGEST_HEADER = 20 * MAX_LINE  # so that too many players or cards is named as the cause


def header_of(line: str) -> tuple[str, str] | None:
    """(key, value) if the line is a header."""
    key, colon, value = body_of(line, limit=_LONGEST_HEADER).partition(":")
    known = vocabulary.headers.meaning(key) if colon and len(key) < 40 else None
    if known is None or (known == "board" and not rules_in(value)):  # or it may be Brett's turn
        return None
    marks.check_plain(key, start=marks.START)
    return known, value.strip()


def read_game(raw_lines: Sequence[str], source: str = "", shelf: Shelf = SHIPPED) -> Game:
    """`source` names the log in messages."""
    lines = tuple(map(printable, raw_lines))
    faults: list[Fault] = []

    def fault(cause: Sayable, line: int | None) -> None:
        faults.append(Fault(cause, line, lines[line - 1] if line else ""))
        if len(faults) >= MAX_FAULTS:
            raise BadInput(
                [*faults, Fault(Phrase("stopped after {n} faults", n=MAX_FAULTS))], source
            )

    values: dict[str, str] = {}
    headers: dict[str, int] = {}
    others: list[int] = []
    for line, text in enumerate(lines, 1):
        try:
            if not text or text[0] == "#":
                continue
            if found := header_of(text):
                if found[0] in headers:
                    cause = Phrase(
                        "`{key}` is already on line {n}", key=Keyword(found[0]), n=headers[found[0]]
                    )
                    raise BadInput(cause)
                values[found[0]], headers[found[0]] = found[1], line
            elif not is_blank(text):
                others.append(line)
        except BadInput as error:
            fault(error.words, line)
        if len(others) > MAX_ENTRIES and others[-MAX_ENTRIES - 1] > min(
            headers.values(), default=0
        ):
            cause = Phrase("the log is past the limit of {n} entries", n=Figure(MAX_ENTRIES))
            raise BadInput([Fault(cause, line)], source)

    players = lines[headers["players"] - 1] if "players" in headers else ""
    header = Header(values, shelf, players.partition(":")[0])
    for key, words in header.faults:
        related = {"hand sizes": "players", "me": "hand", "hand": "me", "rooms": "edition"}
        fault(words, headers.get(key) or headers.get(related.get(key, "")))
    newer = any(key == "format" for key, _ in header.faults)
    grammar = grammar_of(header.setup) if header.setup else None
    entries: dict[int, Entry] = {}
    headings: list[int] = []
    heading = None
    for line in [] if newer else others:
        try:
            above = line < min(headers.values(), default=0)
            read = _read(grammar, heading, lines[line - 1], above)
            if isinstance(read, Heading):
                heading = read
                headings.append(line)
            elif read:
                entries[line] = read
        except BadInput as error:
            fault(error.words, line)

    if header.setup:
        commented = {n: text for n, text in enumerate(lines, 1) if "#" in text}
        notes = {n: note for n, text in commented.items() if (note := note_in(text))}
        tags = {n: tags_in(text) for n, text in commented.items()}
        game = Game(header.setup, entries, headers, lines, source, None, (*headings,), notes, tags)
        for misplaced in game.misplaced():
            fault(misplaced.words, misplaced.line)
        if not faults:
            return game
    raise BadInput(sorted(faults, key=lambda fault: fault.line or 0), source)


def read_line(grammar: Grammar, heading: Heading | None, text: str) -> Entry | Heading:
    """A line that is neither header nor blank, below that heading. Every way in comes here."""
    try:
        return grammar.entry(as_entry(grammar, heading, text))
    except BadInput:
        if found := heading_of(grammar, text):
            return found
        if ":" in text and not grammar.opens_entry(text):
            _check_not_header(text)
        raise


def _read(
    grammar: Grammar | None, heading: Heading | None, text: str, above_header: bool
) -> Entry | Heading | None:
    """None for a title, and for what cannot be judged for want of a header."""
    if grammar is None:
        _check_not_header(text)
        return None
    try:
        return read_line(grammar, heading, text)
    except BadInput:
        if heading_of(grammar, text) or grammar.opens_entry(text):
            raise
        _check_not_header(text, any_key=above_header)
        if not above_header or grammar.names_cards(text):
            raise
    return None


def _check_not_header(text: str, any_key: bool = False) -> None:
    """Raise for a line that looks like a header gone wrong. An entry, too, may hold a colon,
    but only after several words."""
    body = body_of(text)
    key, colon, _ = _TIME_OF_DAY.sub("", body).partition(":")
    if colon and vocabulary.headers.meaning(key) == "board":
        raise unreadable()
    if colon and (any_key or len(words_of(key)) <= 3):
        forms = (form for header in vocabulary.headers for form in vocabulary.headers.forms(header))
        near = nearest(key.strip(), ((form, form) for form in forms))
        hint = did_you_mean(near) if near else Phrase("a remark starts with #")
        raise BadInput(Phrase("unknown header '{key}'; {hint}", key=key.strip(), hint=hint))
    keys = vocabulary.headers.at(words_of(body), 0)
    if keys and keys[-1][0] != "board":  # with which a title may well begin
        raise BadInput(
            Phrase("a header needs a colon, as in `{key}: ...`", key=Keyword(keys[-1][0]))
        )


def saved_form(game: Game, text: str, line: int) -> str:
    """For `text` on that line: an entry's long form with its comment; anything else as typed."""
    if is_blank(text):
        return text
    grammar, heading = grammar_of(game.setup), heading_above(game, line)
    read = read_line(grammar, heading, text)
    if isinstance(read, Heading):
        return text
    long_form = entry_text(game.setup, read)
    if read_line(grammar, heading, long_form) != read:
        raise BadInput(Phrase("with these names the line would not read back the same; rename one"))
    return with_comment(long_form, as_entry(grammar, heading, text))
