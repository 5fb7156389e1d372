"""`clue editions`."""

from notepad.common.errors import BadInput
from notepad.exports.values import edition_json
from notepad.storage.games import FolderShelf
from notepad.terminal.commands.output import Output
from notepad.terminal.exits import Exit
from notepad.terminal.views.rows import plain
from notepad.wording.setting_up import box_prose, shelf_prose


def run(out: Output, name: str | None) -> Exit:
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
