"""What people do at a Letter Jam table. `look` is called at each new screen."""

from playwright.sync_api import expect

from facilitator.event import read_event
from tests.browser.screens import press, scan


def unobserved(phone):
    pass


def sit_down(visit, names, length, look=unobserved):
    opener = visit("/jam")
    look(opener)
    opener.get_by_label("Your name").fill(names[0])
    opener.get_by_label("Letters each").select_option(str(length))
    press(opener, "Open")
    expect(opener.locator("#code")).to_be_visible()
    phones, path = [opener], scan(opener)
    for name in names[1:]:
        phones.append(phone := visit(path))
        phone.get_by_label("Your name").fill(name)
        if name is names[-1]:
            look(phone)
        press(phone, "Sit down")
        expect(phone.locator("#code")).to_be_visible()
    look(phones[-1])
    return phones


def pass_words(phones, look=unobserved):
    press(phones[0], f"Deal for {len(phones)}")
    secrets = []
    for phone in phones:
        press(phone, "Suggest a word")
        expect(phone.locator("#finish")).to_be_enabled()
        secrets.append("".join(phone.locator("#spelled .tile").all_inner_texts()))
        if phone is phones[0]:
            look(phone)
        press(phone, "Pass it left")
    expect(phones[0].locator(".others")).to_be_visible()
    look(phones[0])
    return secrets


def announce(phone, cards, wild, look=unobserved):
    for card in cards:
        phone.locator(f'[data-card="{card}"]').click()
    phone.get_by_label("The wild stands for").select_option(wild)
    look(phone)
    press(phone, "Announce")
    press(phone, "Use it")
    expect(phone.get_by_role("button", name="Withdraw")).to_be_visible()
    look(phone)


def guess(phone, card, letter, action, look=unobserved):
    phone.locator(f'[data-guess="{card}"]').click()
    phone.get_by_role("radio", name=letter, exact=True).check()
    look(phone)
    press(phone, action)


def finish(phones, secrets, served, look=unobserved):
    """Each player, perfectly informed, spells the word that they were passed."""
    for phone in phones:
        press(phone, "I know my letters")
    (table,) = read_event(served.event).jam.tables.values()
    for place, phone in enumerate(phones):
        left = list(table.seats[place].own)
        for letter in secrets[place - 1]:
            left.remove(card := next(card for card in left if table.letters[card] == letter))
            phone.locator(f'[data-card="{card}"]').click()
        if place == 0:
            look(phone)
        press(phone, "Lay it out")
    expect(phones[0].get_by_text("Everyone is ready")).to_be_visible()
    look(phones[0])
    press(phones[0], "Reveal together")
    expect(phones[0].locator(".verdict")).to_be_visible()
    look(phones[0])
