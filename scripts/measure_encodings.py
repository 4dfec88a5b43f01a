"""How often a guest list that is not Unicode is read right. Prints its table for the docs."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from faker import Faker

from facilitator.guest_lists import roster
from facilitator.text import tidy

GROUPS = {
    "Western": dict.fromkeys(["de_DE", "es_ES", "fr_FR", "pt_BR", "sv_SE"], "cp1252"),
    "Western, old Mac": dict.fromkeys(["de_DE", "fr_FR"], "mac-roman"),
    "Polish, Czech, Hungarian": dict.fromkeys(["pl_PL", "cs_CZ", "hu_HU"], "cp1250"),
    "Turkish, Lithuanian": {"tr_TR": "cp1254", "lt_LT": "cp1257"},
    "Russian, Greek, Hebrew": {"ru_RU": "cp1251", "el_GR": "cp1253", "he_IL": "cp1255"},
    "Japanese, Korean": {"ja_JP": "cp932", "ko_KR": "cp949"},
    "Chinese": {"zh_CN": "gb18030", "zh_TW": "big5"},
    "Chinese, with a space": {"zh_CN": "gb18030", "zh_TW": "big5"},
}
FORMS = {"Japanese, Korean": "{1}{0}", "Chinese": "{1}{0}", "Chinese, with a space": "{1} {0}"}
LENGTHS = (4, 20, 100)
LISTS = 30  # of each language and length
OUTCOMES = ("Read right", "Asked", "Read wrong", "Right one offered")


def lists(locale: str, encoding: str, length: int, form: str) -> Iterator[bytes]:
    """Only lists with a letter beyond ASCII, and none that the encoding lacks."""
    faker = Faker(locale)
    faker.seed_instance(length)
    while True:
        names = [tidy(form.format(faker.first_name(), faker.last_name())) for _ in range(length)]
        text = "\r\n".join(["Name", *names, ""])
        data = text.encode(encoding, "replace")
        if not text.isascii() and data.decode(encoding) == text:
            yield data


def outcomes(data: bytes, encoding: str) -> Iterator[str]:
    def read(named: str | None) -> roster.Reading:
        return roster.examine(data, roster.Choices(encoding=named))

    guessed, right = read(None), read(encoding).kept
    yield "Asked" if guessed.doubt else "Read right" if guessed.kept == right else "Read wrong"
    offered = (read(one.guess.encoding).kept for one in guessed.readings)
    if guessed.kept == right or right in offered:
        yield "Right one offered"


def main() -> None:
    print("| Names | Lists |", " | ".join(OUTCOMES), "|\n" + "|---" * 6 + "|")
    everything: Counter[str] = Counter()
    for group, locales in GROUPS.items():
        counts: Counter[str] = Counter()
        for locale, encoding in locales.items():
            for length in LENGTHS:
                for data in islice(
                    lists(locale, encoding, length, FORMS.get(group, "{0} {1}")), LISTS
                ):
                    counts.update(["Lists", *outcomes(data, encoding)])
        print_row(group, counts)
        everything += counts
    print_row("All", everything)


def print_row(title: str, counts: Counter[str]) -> None:
    print(f"| {title} |", " | ".join(f"{counts[key]:,}" for key in ("Lists", *OUTCOMES)), "|")


if __name__ == "__main__":
    main()
