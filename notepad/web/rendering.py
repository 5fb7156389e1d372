"""Screens as HTML. Everything that is put in a template is escaped."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from notepad.common.language import Language
from notepad.game.game import Game
from notepad.languages.catalogue import LANGUAGES, language_named
from notepad.wording.names import holder_titles, kind_titles
from notepad.wording.prose import capitalised


@dataclass(frozen=True)
class Screen:
    template: str
    title: str
    values: Mapping[str, object]
    tab: str | None = None  # the one that it belongs under
    secret: bool = False  # it can be covered
    announce: str = ""  # for a screen reader, after a change


@cache
def environment() -> Environment:
    made = Environment(
        loader=PackageLoader("notepad.web"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    made.filters["pairs"] = lambda names: [(name, name) for name in names]
    return made


def html_of(say: Language, screen: Screen, game: Game | None, error: str) -> str:
    return (
        environment()
        .get_template(f"{screen.template}.html")
        .render(
            say=say,
            screen=screen,
            game=game,
            setup=game.setup if game else None,
            holders=holder_titles(say, game.setup) if game else [],
            kinds=kind_titles(say, game.setup.kinds) if game else kind_titles(say),
            kind_titles=kind_titles,
            capitalised=capitalised,
            error=error,
            **screen.values,
        )
    )


def shell(language: str = "", version: str = "", size: int = 0) -> str:
    """The page before any screen. `language` is the default, if not the browser's.
    An export has a version, and the size of the download whose progress is shown."""
    texts = {
        code: _scripts_texts(say) | (_exports_texts(say) if version else {})
        for code in LANGUAGES
        if (say := language_named(code))
    }
    values = {"texts": texts, "language": language, "version": version, "size": size}
    return environment().get_template("shell.html").render(values)


def _exports_texts(say: Language) -> dict[str, str]:
    return {
        "unreachable": say(
            "The notepad could not start or answer. Its first start needs a network."
        ),
        "fetching": say("Fetching the notepad:"),
        "starting": say("Starting the notepad…"),
        "waiting": say("Turns kept, to be checked in a moment:"),
        "unfilled": say("First tap who asks and the three cards."),
        "refused": say("The oldest waiting turn was refused. Those after it wait for you."),
    }


def _scripts_texts(say: Language) -> dict[str, str]:
    """What the page must be able to say when the engine does not answer."""
    return {
        "codes": " ".join([say.code, *LANGUAGES[say.code]]),
        "noscript": say("This notepad needs JavaScript."),
        "unreachable": say("The notepad does not answer. Is `clue web` still running?"),
        "storage": say("This browser's storage is full or turned off."),
        "kept": say("Your entry is not saved yet, but it is kept."),
        "elsewhere": say("The game was changed in another tab, so nothing was done."),
        "large": say("That file is too large to be a game."),
        "retry": say("Try again"),
        "discard": say("Discard it"),
        "close": say("Close"),
        "undone": say("Undone."),
        "redone": say("Redone."),
    }
