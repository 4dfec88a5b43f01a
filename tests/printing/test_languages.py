import re
from collections import Counter
from itertools import combinations

import pypdfium2.raw as pdfium
import pytest

from facilitator.event import read_event
from facilitator.export import export, export_season
from facilitator.languages import languages
from facilitator.printing.kit import make_kit
from facilitator.printing.order import SHEETS, place_order
from facilitator.seasons.season import season_of
from facilitator.seasons.summary import summarise
from facilitator.text import A_TO_Z
from printables.drawing import fonts
from printables.drawing.page import STAND_INS
from scripts import translations
from tests.printing.shapes import boxes, overlap, within
from tests.support import company, paper, pseudo

URL = "http://party.test:8000"
# Names in tiles, and the loose letters on cards.
NO_WORDS = ("ANGRYGRAMS", "LETTERJAM", "RETALOB", "RECOH", "MUTPS", "AAAABBCC")


@pytest.fixture
def with_pseudo(pseudo_home, monkeypatch):
    monkeypatch.setenv("ANGRYGRAMS_LANGUAGES", str(pseudo_home))
    languages.cache_clear()
    yield
    languages.cache_clear()


def kit(language, *sheets, **options):
    order = place_order(
        sheets, players=4, paper="letter", url=URL, alphabet=A_TO_Z, language=language, **options
    )
    return make_kit(order)


def english(page, *given):
    """What was `given` may have been wrapped or cut short."""
    tiles_joined = re.sub(r"\b([^\Wa-z]) (?=[^\Wa-z]\b)", r"\1", paper.text(page))
    known = re.findall(r"\w+", " ".join((*given, *NO_WORDS)))
    left = filter(str.isascii, pseudo.untranslated(tiles_joined, *NO_WORDS))
    return [word for word in left if not any(one.startswith(word) for one in known)]


def assert_in_place(page):
    width, height = (side / paper.MM for side in page.get_size())
    words = boxes(page, pdfium.FPDF_PAGEOBJ_TEXT)
    assert all(within(box, (14, 10, width - 14, height - 14)) for box in words)
    assert not [pair for pair in combinations(words, 2) if overlap(*pair)]
    shapes = boxes(page, pdfium.FPDF_PAGEOBJ_PATH)
    # Narrower ones are single letters, which belong to the drawings.
    phrases = [box for box in words if box[2] - box[0] > 9]
    assert not [(a, b) for a in phrases for b in shapes if overlap(a, b) and not within(a, b)]


@pytest.mark.usefixtures("with_pseudo")
@pytest.mark.parametrize("name", SHEETS)
def test_a_sheet_is_translated_and_keeps_its_shape(name):
    options = {"letters": {"replacements": "E"}, "copyshop": {"jam_tables": 1}}.get(name, {})
    options |= {"wifi_name": "Nét", "wifi_password": "123"}
    made, usual = (kit(code, name, **options).sheets[0] for code in (pseudo.CODE, "en"))
    pages = paper.pages(made.pdf)
    assert len(pages) == usual.pages
    assert f"/Lang ({pseudo.CODE})".encode() in made.pdf
    document = pages[0].pdf
    titles = [document.get_metadata_value("Title"), *(m.get_title() for m in document.get_toc())]
    assert not pseudo.untranslated(" ".join(titles))
    for page in pages[:1] if name in ("copyshop", "jam-cards") else pages:
        cards = "".join(letter for letter, _ in paper.big_letters(page, over=17))
        assert not [text for text in english(page) if text not in cards]
        assert_in_place(page)


@pytest.mark.usefixtures("with_pseudo")
def test_the_tiled_wall_sheet_is_translated():
    (made,) = kit(pseudo.CODE, "wallsheet", tiled=True).sheets
    assert not english(paper.pages(made.pdf)[0])


@pytest.mark.pseudo
def test_results_and_seasons_speak_the_events_language(served, host, request):
    request.getfixturevalue("with_pseudo")  # only now, or every forked server might inherit it
    host.do("PATCH /api/plan", certificates_for_all=True, everyone_present=True)
    company.play(host)
    event = read_event(served.event)
    game = event.game
    typed = [
        event.title,
        *(one.name for one in (*game.players.values(), *game.teams.values())),
        *(past.theme for past in game.rounds),
        *(entry.word for entry in game.entries.values()),
        *(one.reason for one in game.adjustments.values()),
        *(prize.title for prize in game.prizes.values()),
    ]
    season = season_of("Clüb", [summarise("1", event)])
    pdfs = export(served.event, "pdf", "letter"), export_season(season, "pdf", "a4")
    for page in (page for pdf, _ in pdfs for page in paper.pages(pdf)):
        assert not english(page, *typed)
        assert_in_place(page)


@pytest.mark.pseudo
def test_the_print_page_is_translated(host):
    made = host.do(
        "POST /api/print", sheets=["letters", "poster"], letters="3E 1Q", url="http://127.0.0.1"
    )
    assert made["cards"] == 4 and not pseudo.untranslated(made["warnings"][0], "http")
    page = host.call("GET /print").text.partition('<form id="order"')[2].partition("</main>")[0]
    said = re.sub(r"<[^>]*>|\S+\.(pdf|local)", " ", f"<{page}")
    assert not pseudo.untranslated(said)


@pytest.mark.parametrize(
    ("code", "size", "extra", "missing"),
    [("de", 100, "ÄÖÜ", ""), ("es", 98, "Ñ", "KW"), ("fr", 100, "", "")],
)
def test_each_language_has_its_own_deck(code, size, extra, missing):
    made = kit(code, "letters")
    cards = [card for page in paper.pages(made.sheets[0].pdf) for card in paper.big_letters(page)]
    counts = Counter(letter for letter, _ in cards)
    assert counts == Counter({letter: 2 * n for letter, n in languages()[code].letters.items()})
    assert counts.total() == made.cards == 2 * size
    assert set(counts) ^ set(languages()["en"].letters) == set(extra + missing)
    grid_top = (279.4 + 240) / 2
    assert all(4 < (grid_top - top) % 60 < 15 for _, (*_, top) in cards), "clear of the scissors"


@pytest.mark.parametrize("code", ["de", "es", "fr"])
def test_the_fonts_can_draw_every_translation(code):
    said = "".join(
        "".join(message.string or "")
        for message in translations.read(languages()[code])
        if any("print" in file and file.endswith(".py") for file, _ in message.locations)
    )
    for font in (fonts.REGULAR, fonts.BOLD, fonts.DISPLAY):
        assert not [char for char in set(said.translate(STAND_INS)) if not fonts.covers(font, char)]


def test_the_command_follows_the_event_and_speaks_english(served, host, angrygrams, tmp_path):
    host.do("PATCH /api/plan", language="es")
    host.add("Ana")
    order = ("print", "--event", served.event, "--letters")
    said = angrygrams(*order, "2 Ä", "--language", "de")
    assert "Replacement cards: Ä Ä" in said
    assert b"/Lang (de)" in (tmp_path / "kit/letters.pdf").read_bytes()
    host.do("POST /api/rounds")
    host.score(1, 1, "año")
    assert "words have been scored" in angrygrams(*order, "E", "--language", "de", fails=True)
    assert "Replacement cards: Ñ" in angrygrams(*order, "Ñ")
    angrygrams("season", served.event, "--out", "season.pdf")
    assert b"/Lang (es)" in (tmp_path / "season.pdf").read_bytes()
