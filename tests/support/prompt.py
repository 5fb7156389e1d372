"""The prompt, without a terminal."""

from notepad.common.language import ENGLISH
from notepad.terminal.prompt import intake, screen
from notepad.terminal.prompt.opening import opening
from notepad.terminal.prompt.session import Session


class Prompt:
    def __init__(self, path, say=ENGLISH):
        self.session = Session(say)
        self.session.begin(opening(self.session, path))

    def type(self, *lines):
        for line in lines:
            intake.enter(self.session, line)
        return self.screen()

    def paste(self, first, *more):
        intake.enter(self.session, first, more)
        return self.screen()

    def screen(self, width=200, height=50):
        self.session.width = width
        return "\n".join(row.plain for row in screen.body(self.session, width, height))

    @property
    def asks(self):
        return self.session.question.prompt if self.session.question else None

    @property
    def saved(self):
        return self.session.log.path.read_text("utf-8").splitlines()
