"""Where things are on a page, as boxes in millimetres: left, bottom, right, top."""

from tests.support.paper import MM


def boxes(page, kind):
    shapes = page.get_objects(filter=[kind], max_depth=1)
    return [[side / MM for side in shape.get_bounds()] for shape in shapes]


def overlap(a, b):
    return all(min(a[n + 2], b[n + 2]) - max(a[n], b[n]) > 0.1 for n in (0, 1))


def within(a, b):
    return all(b[n] <= a[n] and a[n + 2] <= b[n + 2] for n in (0, 1))
