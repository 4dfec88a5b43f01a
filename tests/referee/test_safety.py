import pytest

from facilitator.referee.safety import is_offensive, is_unfit_for_school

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


@pytest.mark.parametrize("text", [*INFLECTED.split(), *DISGUISED])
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


def test_the_strict_list_passes_everyday_words():
    everyday = "BUTTER PEER PEERS PING PER HELLO SEXTET HEROINE TWITTER POOL WEED BUTTON Essex"
    assert not list(filter(is_unfit_for_school, [*everyday.split(), *INNOCENT.split(), *NAMES]))
