import pytest

from facilitator.referee.safety import is_offensive, is_unfit_for_school, unfit_for_school

INFLECTED = "TWATTED TWATTING ARSING BOLLOCKED CRAPPIEST FANNIES SLUTTIER GODDAMNED RAPERS SPAZZED"
INNOCENT = """SPICED SPICY SPIKED COCKY COCKER COCKERS COCKED TITTER TITERS ASSESS BUTTER CUMIN
DICKENS RAPID RAPIER RAPPED JAPES JAPED MONGER HOMED FAGIN SHATTER SHAGGY PRICKED CLASS WALLLESS"""
DISGUISED = [
    *["sh1t", "sh!t", "$hit", "sh1t99", "Sh1t!", "a55h0le", "s1ut", "f*ck", "tw4tted", "ｓｈ１ｔ"],
    *["f.u.c.k", "Big f.u.c.k Dave", "Big f u c k Dave", "f.u.c.k u", "s.h.1.t", "f!u!c!k"],
    *["fuuuck", "asssss", "booooobs", "shiiittt", "ｆｕｃｋ"],
]  # fmt: skip
NAMES = [
    *["Sam 2", "Player 455", "Table 717", "Ana1", "A. S. Smith", "J.R.R. Tolkien", "Scunthorpe"],
    *["C.L.A.S.S", "Ke$ha", "P!nk", "R2-D2", "Bobbb", "Cummins", "Dickie", "***", "李 明", ""],
]
REAL_NAMES = """Nazir Nazia Nazim Nazira Lynch Cummings Cockburn Hancock Hitchcock Dickinson Titus
Shittu Cuntz Atwater Schwanker Cawker Assad Butler Analise Fagan Penistone Sussex"""
LOOKALIKES = "COCKTAIL ASSASSIN SWANKER TWATTLE SNIGGER BUTTERY COCKPIT TITMICE INCENSE MOLES"
ABUSIVE = "INCEST NAZI NAZIS KNOBEND MOLESTED FCK BUTTHEADS ASSLICKER BATSHIT FATASS clusterfuck"


@pytest.mark.parametrize("text", [*INFLECTED.split(), *ABUSIVE.split(), *DISGUISED])
def test_inflections_and_disguises_are_caught(text):
    assert is_offensive(text)


@pytest.mark.parametrize("text", [*INNOCENT.split(), *NAMES])
def test_innocent_words_and_names_pass(text):
    assert not is_offensive(text)


@pytest.mark.parametrize(
    "text", ["SEX", "IDIOTS", "UGLIEST", "FARTED", "POO", "VAPING", "SHIT", "Big 1diot", "s.e.x"]
)
def test_the_strict_list_adds_to_the_usual_one(text):
    assert is_unfit_for_school(text)


@pytest.mark.parametrize("word", ["CRIPPLE", "CRIPPLES", "NONCE", "LYNCHED", "PANTIES"])
def test_a_word_with_an_innocent_use_is_masked_only_for_a_school(word):
    assert (is_offensive(word), is_unfit_for_school(word)) == (False, True)


def test_neither_list_masks_a_name_or_word_that_only_looks_rude():
    assert not list(filter(is_unfit_for_school, f"{REAL_NAMES} {LOOKALIKES}".split()))


def test_a_tablet_can_be_warned_of_words_run_together():
    assert {"batshit", "nobhead", "fuckery"} <= unfit_for_school()


def test_the_strict_list_passes_everyday_words():
    everyday = "BUTTER PEER PEERS PING PER HELLO SEXTET HEROINE TWITTER POOL WEED BUTTON Essex"
    assert not list(filter(is_unfit_for_school, [*everyday.split(), *INNOCENT.split(), *NAMES]))
