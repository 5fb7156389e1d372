"""Put a draft's open choices to the player, one at a time."""

from functools import partial

from notepad.actions.draft import Choice, Draft, Topic
from notepad.actions.setting_up import progress_of
from notepad.actions.setup_answers import is_house_rule
from notepad.game.setup import Setup
from notepad.terminal.prompt.dialog import Ask, Dialog, until_valid
from notepad.terminal.prompt.session import Message, Session
from notepad.terminal.views.rows import plain
from notepad.wording.setting_up import option_text, prompt_for, so_far

BACK = "<"


def wizard(session: Session, draft: Draft) -> Dialog[Setup]:
    given: dict[Topic, str] = {}  # offered again after going back
    while (progress := progress_of(draft)).setup is None:
        ask = _ask(session, progress.choices[-1], given)
        draft = yield from until_valid(ask, partial(_answered, draft, progress.choices))
        given |= {topic: text for topic, text in draft.answers.items() if text}
    return progress.setup


def _answered(draft: Draft, choices: tuple[Choice, ...], text: str) -> Draft:
    topic = choices[-1].topic
    if text == BACK:
        return draft.reopened(choices[-2:][0].topic)
    is_rule = topic is Topic.PLAYERS and is_house_rule(text)
    draft = draft.with_rule(text) if is_rule else draft.with_answer(topic, text)
    last = progress_of(draft).choices[-1]
    if last.fault and (is_rule or last.topic is topic):
        raise last.fault
    return draft


def _ask(session: Session, choice: Choice, given: dict[Topic, str]) -> Ask:
    say = session.say
    prompt, help_text = prompt_for(say, choice)
    title = say("Setting up. Type {back} to go back.", back=BACK)
    text = "\n".join([title, *so_far(say, choice), "", help_text])
    session.message = Message(plain(text), text, page=True, setting_up=True, from_end=True)
    return Ask(
        prompt,
        default=given.get(choice.topic) or option_text(say, choice, choice.default),
        choices=[option_text(say, choice, option) for option in choice.options],
        secret=choice.topic is Topic.HAND,
        error=choice.fault,
    )
