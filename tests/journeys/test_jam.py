from playwright.sync_api import expect

from tests.journeys import jam_table
from tests.journeys.screens import assert_fits_sideways, assert_targets_are_large, press


def test_three_phones_play_to_a_win(visit, served):
    phones = jam_table.sit_down(visit, ["Ann", "Bo", "Cy"], length=4)
    ann, bo, cy = phones
    secrets = jam_table.pass_words(phones)

    jam_table.announce(ann, ["1.0", "2.1", "*", "1.0"], wild="Q")
    expect(bo.locator(".offer")).to_have_text("Ann: 4 letters, helps 2, uses the wild.")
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
    for greens, standing in (("2", "The first game here"), ("3", "A new best!")):
        phone.get_by_label("Greens left").fill(greens)
        for number, word in enumerate(["house", "train", "garden", "zzyzxes"], 1):
            phone.get_by_label(f"Word {number}").fill(word)
        press(phone, "Check and score")
        press(phone, "It is a word")
        expect(phone.locator("#score")).to_have_text(str(63 + int(greens)))
        expect(phone.locator(".verdict")).to_contain_text(standing)
