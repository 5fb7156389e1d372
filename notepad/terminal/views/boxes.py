"""`clue editions`."""

from collections.abc import Sequence

from rich.text import Text

from notepad.editions.cards import kind_titles
from notepad.editions.shelf import Edition
from notepad.language import t
from notepad.terminal.views.lines import FAINT, STRONG, WARN, Lines, blank, columns


def shelf_lines(editions: Sequence[Edition]) -> Lines:
    rows = [[t("Edition"), t("Box"), t("Cards")]]
    for edition in editions:
        counts = [len(edition.names(kind)) for kind in range(3)]
        counts[-1] = edition.rooms_in_box or counts[-1]
        rows.append([edition.id, edition.title, " + ".join(map(str, counts))])
    return columns(rows)


def box_lines(edition: Edition) -> Lines:
    leftovers = {
        "dealt": t("Leftover cards are dealt."),
        "face up": t("Leftover cards lie face up."),
        "face down": t("Leftover cards lie face down."),
    }
    answers = t("Everyone who can, shows.") if edition.everyone else t("The first who can, shows.")
    lines = [Text(f"{edition.id}: {edition.title}", STRONG)]
    lines.append(Text(f"{answers} {leftovers.get(edition.leftovers or '', '')}".rstrip()))
    for kind, title in enumerate(kind_titles()):
        lines += [blank(), Text(title, STRONG)]
        for card in (card for card in edition.cards if card.kind == kind):
            others = f"  ({', '.join(card.aliases)})" if card.aliases else ""
            lines.append(Text.assemble(f"  {card.name}", (others, FAINT)))
    if edition.rooms_in_box:
        note = t(
            "The box has {n} of these rooms: name them in a `rooms` header.", n=edition.rooms_in_box
        )
        lines += [blank(), Text(note, WARN)]
    return lines
