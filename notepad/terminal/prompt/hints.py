"""Help while typing: completions, how the line is being read, and what of it is secret."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from notepad.advice.showing import card_to_show
from notepad.editions.cards import ROOM
from notepad.errors import BadInput
from notepad.language import any_of, t
from notepad.log.entries import Suggestion
from notepad.log.grammar import Ambiguous, Doubtful, Unfinished, grammar_of
from notepad.log.scanner import Slot
from notepad.terminal.prompt.commands import COMMANDS, command_in
from notepad.terminal.prompt.session import Session
from notepad.terminal.views.echo import public_text
from notepad.text import key_of, spellings

_WORD = re.compile(r"[^\s,;:]+")
_ENTRY_AFTER_NUMBER = re.compile(r"\d+\s+(.*)")


def _entry_text(session: Session, text: str) -> str | None:
    """The entry that this input is, or ends with."""
    if session.question:
        start = session.question.entry_start
        return None if start is None else start + text
    command = command_in(session, text)
    if command is None:
        return text
    name, rest = command
    rest += " " * (bool(rest) and text.endswith(" "))
    numbered = _ENTRY_AFTER_NUMBER.fullmatch(rest) if name in ("edit", "insert") else None
    return rest if name == "what if" else numbered and numbered[1]


def _options(session: Session, before: str) -> Sequence[str]:
    game = session.game
    if session.question and session.question.entry_start is None:
        return session.question.choices
    if game is None:
        return ()
    entry = _entry_text(session, before)
    if entry is not None:
        slots = grammar_of(game.setup).next_words(entry)
        options = [option for slot in Slot for option in slots.get(slot, ())]
        return options if before.strip() or session.question else [*options, *COMMANDS]
    name, rest = command_in(session, before) or ("", "")
    cards = [card.name for card in game.setup.cards]
    after = {"check": cards, "why": game.setup.holders if rest else cards}
    return (after | {"advise": game.setup.names(game.setup.of_kind(ROOM))}).get(name, ())


def completions(session: Session, text: str) -> Iterator[tuple[str, int]]:
    """(a word that fits here, how many typed characters it replaces)."""
    starts = [word.start() for word in _WORD.finditer(text)][-3:]
    if not text or not _WORD.match(text[-1]):
        starts.append(len(text))
    for start in starts:  # a name of several words first
        typed = " ".join(key_of(text[start:])) + " " * (start < len(text) and text[-1] == " ")
        found = [option for option in _options(session, text[:start]) if _begins(option, typed)]
        if found:
            return ((option, len(text) - start) for option in dict.fromkeys(found))
    return iter(())


def _begins(option: str, typed: str) -> bool:
    words = key_of(option)
    tails = (" ".join(words[first:]) for first in range(len(words)))
    return any(form.startswith(typed) for tail in tails for form in (tail, *spellings(tail)))


def reading(session: Session, text: str) -> str:
    """One line for the toolbar."""
    game = session.game
    entry_text = _entry_text(session, text) if game else None
    if game is None or entry_text is None or not text.strip():
        return ""
    grammar = grammar_of(game.setup)
    try:
        entry, finished = grammar.entry(entry_text), True
    except Unfinished as unfinished:
        entry, finished = unfinished.entry, False
    except Doubtful as doubtful:
        entry, finished = doubtful.entry, True
    except BadInput as error:
        return "" if session.hidden else _so_far(session, text, error)
    if session.hidden:
        return public_text(game.setup, entry) if finished else grammar.spelt(entry, False)
    spelt = grammar.spelt(entry, finished)
    if (
        not finished
        and isinstance(entry, Suggestion)
        and (showing := _showing(session, game.lines, entry))
    ):
        return f"{showing}  {spelt}"
    return spelt


@lru_cache(maxsize=1)  # the toolbar is drawn at every key
def _showing(session: Session, _lines: tuple[str, ...], entry: Suggestion) -> str:
    showing = card_to_show(session.book.game, entry)
    return (
        t("Show {card}.", card=session.book.game.setup.cards[showing.card].name) if showing else ""
    )


def _so_far(session: Session, text: str, error: BadInput) -> str:
    if isinstance(error, Ambiguous):
        return any_of(line.strip() for line in str(error).split("\n")[1:]) or str(error)
    fitting = [option for option, _ in completions(session, text)]
    return "  ".join(fitting) if fitting else str(error).split("\n")[0]


def secret_from(session: Session, text: str) -> int:
    """Where the part of the input begins that neighbours must not read."""
    game, question = session.game, session.question
    if question and (question.secret or question.entry_start is None):
        return 0 if question.secret else len(text)
    if game is None:
        return len(text)
    start = (question and question.entry_start) or ""
    for index, word in enumerate(_WORD.finditer(text)):
        slots = grammar_of(game.setup).next_words(start + text[: word.start()])
        if not slots or Slot.SECRET_CARD in slots or "#" in word[0]:
            return word.start()
        if index == 1 and not question and command_in(session, text):
            return word.start()
    return len(text)
