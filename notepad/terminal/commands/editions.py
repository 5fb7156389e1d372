"""`clue editions`."""

from notepad.editions.shelf import edition_ids, find_edition
from notepad.errors import BadInput
from notepad.exports.data import edition_json
from notepad.terminal.commands.output import Output, Status
from notepad.terminal.views.boxes import box_lines, shelf_lines
from notepad.terminal.views.lines import plain


def run(out: Output, name: str | None) -> Status:
    if name:
        edition = find_edition(name)
        out.either(lambda: edition_json(edition), lambda: box_lines(edition))
        return Status.DONE
    editions = []
    for edition_id in edition_ids():
        try:
            editions.append(find_edition(edition_id))
        except BadInput as error:  # one of the user's own
            out.warn(plain(str(error)))
    out.either(
        lambda: {"editions": list(map(edition_json, editions))}, lambda: shelf_lines(editions)
    )
    return Status.DONE
