import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE, assert_fits_sideways, follow, press, twice
from tests.support.waiting import until


@pytest.fixture
def page(console):
    follow(console, "Players")
    return console


def paste(page, text):
    page.get_by_label("Paste names").fill(text)


def upload(page, text, encoding="utf-8"):
    file = {"name": "guests.csv", "mimeType": "text/csv", "buffer": text.encode(encoding)}
    page.get_by_label("Or choose").set_input_files(file)


def box(page, label):
    return page.locator("#import-preview").get_by_role("checkbox", name=label)


def added(page, host):
    expect(page.locator("#toast")).to_contain_text("from the guest list")
    expect(page.locator("#import-preview")).to_be_empty()
    return [row["name"] for row in host.standings().values()]


def test_what_is_ticked_is_added_once(page, host):
    host.add("Sam")
    paste(page, "Table 1\nSam\nAnn\nBo\nTBC")
    expect(page.locator("#import-preview li", has_text="Sam")).to_contain_text("already here")
    expect(box(page, "Table 1 Row 1: a title")).not_to_be_checked()
    box(page, "Bo").uncheck()
    expect(page.get_by_role("button", name="Add 1 guest")).to_be_visible()
    box(page, "TBC").check()
    twice(page, page.get_by_role("button", name="Add 2 guests"))
    assert added(page, host) == ["Sam", "Ann", "TBC"]


def test_only_the_latest_source_can_be_added(page, host):
    paste(page, "Ann\nBo")
    expect(box(page, "Ann")).to_be_checked()
    upload(page, "Name\nCy")
    expect(box(page, "Cy")).to_be_checked()
    expect(page.get_by_label("Paste names")).to_have_value("")
    paste(page, "Di")
    expect(page.get_by_label("Or choose")).to_have_value("")
    press(page, "Add 1 guest")
    assert added(page, host) == ["Di"]


def test_columns_and_alphabet_are_chosen_on_a_phone(page, host):
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    upload(page, "Perenimi;Eesnimi;Arv\nYılmaz;Ayşe;1\nMensah;Kofi;2", "cp1254")
    expect(page.locator("#import-status")).to_contain_text("Tick the column")
    page.get_by_label("If letters look wrong").select_option("utf-8")
    expect(page.locator("#import-status")).to_contain_text("not all utf-8")
    page.get_by_label("If letters look wrong").select_option("cp1254")
    box(page, "Eesnimi").check()
    box(page, "Perenimi").check()
    expect(box(page, "Ayşe Yılmaz")).to_be_checked()
    assert_fits_sideways(page)
    press(page, "Add 2 guests")
    assert added(page, host) == ["Ayşe Yılmaz", "Kofi Mensah"]


def test_a_reading_is_chosen_by_its_names(page, host):
    upload(page, "Seán O’Brien\nÉmile Ångström\nFrançois", "cp1252")
    expect(page.locator("#import-status")).to_contain_text("more than one way")
    expect(page.get_by_role("radio", name="Ångström").first).to_be_checked()
    page.get_by_role("radio", name="Ĺngström").check()
    expect(box(page, "Émile Ĺngström")).to_be_checked()
    expect(page.get_by_role("radio")).to_have_count(3)
    press(page, "Add 3 guests")
    assert "Émile Ĺngström" in added(page, host)


def test_a_full_list_is_drawn_as_it_is_scrolled_and_added_whole(page, host):
    upload(page, "Name;Town\n" + "".join(f"Jürgen Müller {n};Köln\n" for n in range(5000)))
    rows = page.locator("#import-preview li")
    expect(rows).to_have_count(100)
    rows.last.scroll_into_view_if_needed()
    expect(rows).to_have_count(200)
    press(page, "Add 5,000 guests")
    assert len(added(page, host)) == 5000


def test_ticks_outlast_more_typing_but_not_the_list(page, host):
    paste(page, "Sam\nSam\nTBC")
    box(page, "Sam").last.uncheck()
    box(page, "TBC").check()
    page.get_by_label("Paste names").press("Control+End")
    page.keyboard.type("\nCy")
    expect(box(page, "Cy")).to_be_checked()
    expect(box(page, "Sam").first).to_be_checked()
    expect(box(page, "Sam").last).not_to_be_checked()
    expect(box(page, "TBC")).to_be_checked()
    upload(page, "Sam\nSam\nDi")
    expect(box(page, "Di")).to_be_checked()
    expect(box(page, "Sam").last).to_be_checked()


@pytest.mark.parametrize("is_file", [True, False])
def test_the_preview_comes_into_view(page, is_file):
    page.set_viewport_size({"width": PHONE[0], "height": 400})
    if is_file:
        upload(page, "Ann\nBo\nCy\nDi")
    else:
        paste(page, "Ann\nBo\nCy\nDi")
        for key in "axv":
            page.keyboard.press(f"Control+{key}")
    expect(page.locator("#import-preview")).to_contain_text("4 new")
    expect(box(page, "Di")).to_be_in_viewport()


@pytest.mark.parametrize("give", [upload, paste])
def test_a_list_given_before_the_script_arrives_comes_into_view(page, give):
    page.set_viewport_size({"width": PHONE[0], "height": 400})
    held = []
    page.route("**/console/import.js*", lambda route: held.append(route))
    page.reload(wait_until="commit")
    give(page, "Ann\nBo\nCy\nDi")
    until(lambda: held, pause=lambda seconds: page.wait_for_timeout(1000 * seconds))
    held[0].continue_()
    if give is upload:
        expect(box(page, "Di")).to_be_in_viewport()
    else:
        expect(page.locator("#import-preview")).to_contain_text("4 new")
        expect(page.locator("#import-preview")).to_be_in_viewport()
        expect(page.get_by_label("Paste names")).to_be_in_viewport(ratio=0.9)


def test_typing_after_a_paste_does_not_shake_the_page(page):
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    paste(page, "\n".join(f"Ann {letter * 3}" for letter in "abcdefghijkl"))
    for key in "axv":
        page.keyboard.press(f"Control+{key}")
    expect(page.locator("#import-preview")).to_contain_text("12 new")
    places = []
    for typed in ["x", "xy", "xyz"]:
        page.keyboard.type(typed[-1])
        places.append(page.evaluate("scrollY"))
        expect(box(page, f"Ann lll{typed}")).to_be_checked()
        places.append(page.evaluate("scrollY"))
    assert len(set(places[2:])) == 1, places
    page.route("**/api/guests/table*", lambda route: None)
    page.keyboard.type("!")
    expect(page.locator(".stale")).to_have_attribute("data-waiting", "Reading the list…")
    expect(page.get_by_role("button", name="Add 12 guests")).to_be_hidden()


def test_teams_are_previewed_and_another_column_can_be_chosen(page, host):
    paste(page, "Name,Team,Table\nAnn,Otters,Window\nBo,Lions,Door")
    expect(box(page, "Ann Otters")).to_be_checked()
    page.get_by_label("Take teams from").select_option(label="Table")
    expect(box(page, "Ann Window")).to_be_checked()
    press(page, "Add 2 guests")
    added(page, host)
    assert [row["team"] for row in host.standings().values()] == ["Window", "Door"]
