"""Twenty games on the board by a player who does what the phone shows, and never scrolls."""

from collections import Counter

from playwright.sync_api import sync_playwright

from tests.support.follower import follow_the_phone
from tests.support.phone import CHROMIUM, Unscrolled, phone_context, served


def run():
    with served() as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        phone = Unscrolled(phone_context(browser), address)
        outcomes = [follow_the_phone(phone, seed) for seed in range(20)]
    turns, let_go = (sum(getattr(each, key) for each in outcomes) for key in ("turns", "let_go"))
    print(f"\n{turns} turns of mine, {phone.taps} taps, {let_go} proved wins let go.")
    print("Ended by:", dict(Counter(each.ended for each in outcomes)), phone.troubles)
