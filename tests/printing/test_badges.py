from PIL import ImageColor
from pytest import approx

from printables import badges
from printables.drawing import faces
from printables.sheet import render
from tests.support import paper

PER_MM = 8


def test_a_badge_has_its_players_face_and_a_clear_code():
    made = [badges.Badge(n, "W" * 8 * (n - 1), f"http://party.test/{n}") for n in range(1, 9)]
    (page,) = paper.pages(render(badges.sheet(made), "a4").pdf)
    sheet = page.render(scale=PER_MM / paper.MM).to_pil().convert("RGB")

    def part(place, *box):
        corner = (15 + place % 2 * 90, 28.5 + place // 2 * 60) * 2
        return sheet.crop([round((a + b) * PER_MM) for a, b in zip(corner, box, strict=True)])

    for place, badge in enumerate(made):
        face = part(place, 4, 38, 23, 57)
        colours = [rgb for _, rgb in sorted(face.getcolors(2**24), reverse=True)[:4]]
        own = ImageColor.getrgb(faces.face(badge.number).colour)
        assert approx([255 - (255 - c) * 0.45 for c in own], abs=2) in map(list, colours)
        greys = face.convert("L").histogram()
        assert 0.05 < sum(greys[:100]) / sum(greys) < 0.3, "drawn in line, and light on ink"
        zone = part(place, 52, 1, 89, 38)
        assert list(paper.codes(zone)) == [badge.url]
        zone.paste("white", [round(mm * PER_MM) for mm in (3.7, 3.7, 33.3, 33.3)])
        assert zone.convert("L").getextrema()[0] == 255
