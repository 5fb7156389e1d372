import pytest

from tests.support.phone import Phone, phone_context, served


@pytest.fixture(scope="session")
def address():
    with served() as address:
        yield address


@pytest.fixture
def phones(browser, address):
    """Makes phones; `beside` another, it is a second tab. None may meet a script error."""
    made = []

    def phone(language="en", at=address, beside=None, **options):
        context = beside.page.context if beside else phone_context(browser, language, **options)
        made.append(Phone(context, at, language))
        return made[-1]

    yield phone
    for each in made:
        each.page.context.close()
    assert [trouble for each in made for trouble in each.troubles] == []


@pytest.fixture
def phone(phones, log):
    """On the turn screen of the usual three-player game."""
    return phones().open(log())
