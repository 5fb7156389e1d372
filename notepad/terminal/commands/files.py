"""`clue tidy` and `clue editions`, which show how files are read and count nothing."""

from notepad.common.decoding import text_of
from notepad.common.errors import BadInput
from notepad.common.text import printable
from notepad.exports.values import edition_json
from notepad.log.reader import read_game
from notepad.log.tidy import assumptions, tidied
from notepad.storage.games import FolderShelf
from notepad.storage.saved import Document, SavedLog
from notepad.terminal.commands.output import Output
from notepad.terminal.commands.running import path_of
from notepad.terminal.exits import Exit
from notepad.terminal.views.rows import plain
from notepad.wording.setting_up import box_prose, shelf_prose


def run_tidy(out: Output, name: str | None, write: bool) -> Exit:
    path = path_of(out, name)
    typed, shelf = Document.read(path).lines, FolderShelf(path.parent)
    game = read_game(typed, str(path), shelf)
    out.warn_of(game)
    tidy = tidied(game, shelf)
    if write and tidy != game.lines:
        kept = (
            old if new == printable(old) else new for old, new in zip(typed, tidy, strict=False)
        )
        SavedLog(path).replace(typed, (*kept, *tidy[len(typed) :]))
        out.wrote(path)
    elif write:
        out.warn(plain(out.say("It is in long form already.")))
    if out.as_json:
        out.emit({"text": text_of(tidy), "assumed": [each._asdict() for each in assumptions(game)]})
    elif not write:
        out.raw(text_of(tidy).encode())  # UTF-8 in any locale
    return Exit.DONE


def run_editions(out: Output, name: str | None) -> Exit:
    shelf = FolderShelf()
    if name:
        edition = shelf.find(name)
        out.either(edition_json(edition), box_prose(out.say, edition))
        return Exit.DONE
    editions = []
    for edition_id in shelf.ids():
        try:
            editions.append(shelf.find(edition_id))
        except BadInput as error:  # one of the user's own
            out.warn(plain(out.say.of(error.words)))
    out.either(
        {"editions": list(map(edition_json, editions))},
        shelf_prose(out.say, editions),
    )
    return Exit.DONE
