"""A terminal that does not mark a paste sends it as keys. Those are gathered as lines here."""

from itertools import takewhile

from prompt_toolkit import Application
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

_ENTER = (Keys.ControlM, Keys.ControlJ)


def lines_ahead(app: Application[None]) -> str:
    """The text that has come since Enter, taken off the queue if it holds a further Enter."""
    queue = app.key_processor.input_queue
    while more := app.input.read_keys():
        queue.extend(more)
    keys = list(takewhile(_is_text, queue))
    if len(keys) < len(queue):  # what is typed just before another key belongs with that key
        while keys and keys[-1].key not in _ENTER:
            keys.pop()
    if not any(key.key in _ENTER for key in keys):
        return ""
    for _ in keys:
        queue.popleft()
    return "".join(key.data for key in keys).removeprefix("\n")


def _is_text(key: KeyPress) -> bool:
    return key.key in (*_ENTER, Keys.ControlI) or not isinstance(key.key, Keys)
