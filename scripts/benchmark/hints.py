"""How often theme hints are right, how many answers get one, and how many random words do."""

import tomllib
from pathlib import Path

from facilitator.referee import dictionary, library, themes
from facilitator.settings.declared import CLASSIC_THEMES


def report(folder: Path) -> None:
    labels = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    playable = [w for n in range(2, 8) for w in dictionary.words_of(n, dictionary.STANDARD)]

    def share_of_dictionary(theme: str) -> float:
        return sum(map(themes.understand(theme).fits, playable)) / len(playable)

    def hinted(group: list[str], field: str) -> list[bool]:
        return [themes.understand(t).fits(word) for t in group for word in labels[t][field].split()]

    print("| Themes | Hints that are right | Answers hinted | Most of the dictionary hinted |")
    print("|---|---|---|---|")
    typed = [theme for theme in labels if theme not in CLASSIC_THEMES]
    for name, group in {"The nine classics": list(CLASSIC_THEMES), "Typed, no pack": typed}.items():
        right, wrong, found = (hinted(group, field) for field in ("right", "wrong", "answers"))
        judged = sum(right) + sum(wrong)
        print(
            f"| {name} | {sum(right) / judged:.0%} of {judged} "
            f"| {sum(found) / len(found):.0%} of {len(found)} "
            f"| {max(map(share_of_dictionary, group)):.1%} |"
        )
    most = max(share_of_dictionary(pack.title) for pack in library.packs())
    print(f"| All {len(library.packs())} packs | | | {most:.1%} |")
