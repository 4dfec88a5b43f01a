import pytest
from playwright.sync_api import expect

from tests.browser import jam_table
from tests.browser.screens import assert_fits_sideways, assert_targets_are_large, follow, press

NAMES = [
    *["Alexandra Fitzgerald", "Mohammed Al-Rashid", "Siobhán O’Sullivan"],
    *["Christopher Wojciechowski", "Priya Ramaswamy", "Jean-Baptiste Moreau"],
]
CARD_PLACES = """[...document.querySelectorAll("[data-card]")].map((card) => {
    const { x, y, width, height } = card.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return { x, y, covered: top !== null && top !== card };
})"""


def test_three_phones_play_to_a_win(visit, served):
    phones = jam_table.sit_down(visit, ["Ann", "Bo", "Cy"], length=4)
    ann, bo, cy = phones
    secrets = jam_table.pass_words(phones)

    jam_table.announce(ann, ["1.0", "2.1", "*", "1.0"], wild="Q")
    expect(bo.locator(".offer")).to_have_text("4 letters, helps 2, wild")
    press(ann, "Give it: one red")
    seen = ann.locator('[data-card="2.1"]').inner_text()
    expect(bo.locator(".clues .tile")).to_have_text(["1", seen, "*", "1"])
    expect(cy.locator(".tokens")).to_have_text("5 red 5 green")

    jam_table.guess(bo, "1.0", "E", "Lay down and draw")
    expect(bo.locator(".clues .tile").first).to_have_text("e1")
    served.restart()
    bo.reload()
    jam_table.guess(bo, "d0", cy.locator('[data-card="d0"]').inner_text(), "Guess aloud")
    expect(cy.get_by_text("right, so it is a bonus letter")).to_be_visible()
    jam_table.announce(cy, ["d0", "*", "0.0"], wild="Q")
    press(cy, "Give it: one green")
    expect(ann.locator('[data-card="d0"]')).to_have_count(0)
    press(ann, "End the round")
    expect(bo.locator("h1")).to_contain_text("Round 2")

    jam_table.finish(phones, secrets, served)
    for phone in phones:
        expect(phone.locator("#score")).to_have_text(str(3 * 12 + 4))
    expect(bo.locator(".clues .wild")).to_have_text(["Q", "Q"])
    cy.get_by_role("button", name="Overrule").first.click()
    cy.locator("#ask [value=yes]").click()
    expect(ann.locator(".verdict")).to_contain_text("only if every word is real")


def test_six_players_with_seven_letters_fit_a_small_phone(visit):
    phones = jam_table.sit_down(visit, ["Ann", "Bo", "Cy", "Di", "Ed", "W" * 60], length=7)
    assert_fits_sideways(phones[0])
    jam_table.pass_words(phones)
    expect(phones[0].locator(".others [data-card]")).to_have_count(5 * 7 + 1)
    jam_table.announce(phones[5], ["0.0", "1.6", "*"] * 4, wild="Q")
    expect(phones[0].locator(".offer")).to_be_visible()
    for phone in (phones[0], phones[5]):
        assert_fits_sideways(phone)
        assert_targets_are_large(phone)


def test_a_paper_game_is_scored_and_the_table_has_the_last_word(visit):
    phone = visit("/jam")
    follow(phone, "Played on paper? Score it.")
    for greens in "23":
        phone.get_by_label("Greens left").fill(greens)
        for number, word in enumerate(["house", "train", "garden", "zzyzxes"], 1):
            phone.get_by_label(f"Word {number}").fill(word)
        press(phone, "Check and score")
        press(phone, "It is a word")
        expect(phone.locator("#score")).to_have_text(str(63 + int(greens)))
        expect(phone.locator(".verdict")).to_contain_text("The first game here")
        follow(phone, "Correct it")


@pytest.mark.parametrize("size", [(360, 640), (320, 568)])
def test_a_full_table_talks_without_hiding_or_moving_a_card(visit, host, size):
    phones = jam_table.sit_down(visit, NAMES, length=7)
    me, *others = phones
    code = me.locator("#code").inner_text()
    me.set_viewport_size({"width": size[0], "height": size[1]})
    jam_table.pass_words(phones)
    assert_fits_sideways(me)
    at_rest = me.evaluate(CARD_PLACES)
    assert not any(card["covered"] for card in at_rest)

    me.locator('[data-card="1.0"]').click()
    spelling = me.evaluate(CARD_PLACES)
    for phone in others:
        jam_table.announce(phone, ["0.0", "0.1", "*"] * 2, wild="Q")
        expect(phone.get_by_role("button", name="Withdraw")).to_be_in_viewport(ratio=1)
    expect(me.locator(".offer")).to_have_count(5)
    assert me.evaluate(CARD_PLACES) == spelling
    me.locator("#backspace").click()
    assert me.evaluate(CARD_PLACES) == at_rest
    assert_fits_sideways(me)

    jam_table.guess(me, "0.0", "E", "Lay it down")
    expect(others[0].locator(".news")).to_contain_text("One of its cards was laid down.")
    me.get_by_text("How to play").scroll_into_view_if_needed()
    jam_table.announce(others[0], ["0.2", "0.3", "*"] * 2, wild="Q")
    expect(me.locator(".news")).to_contain_text(f"{NAMES[1]} announces a clue")
    expect(me.locator(".news")).to_be_in_viewport(ratio=1)

    host.do(f"DELETE /api/jam/tables/{code}")
    expect(me.locator("h1")).to_have_text(f"The host closed table {code}.")


def test_a_note_is_erased_and_a_new_phase_comes_into_view(visit):
    ann, bo = phones = jam_table.sit_down(visit, ["Ann", "Bo"], length=7)
    jam_table.pass_words(phones)
    ann.set_viewport_size({"width": 320, "height": 400})
    card = ann.locator('[data-guess="0.0"]')
    jam_table.guess(ann, "0.0", "E", "Just note it")
    expect(card).to_have_text("e1")
    card.click()
    press(ann, "Erase my note")
    expect(card).to_have_text("?1")

    press(ann, "I know my letters")
    ann.get_by_text("How to play").click()
    ann.locator(".steps li").last.scroll_into_view_if_needed()
    expect(ann.locator("h1")).not_to_be_in_viewport()
    press(bo, "I know my letters")
    expect(ann.locator("h1")).to_contain_text("Final words")
    expect(ann.locator("h1")).to_be_in_viewport()
