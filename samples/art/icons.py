"""Telltales and other symbols, 48 pixels square."""

from collections.abc import Callable
from pathlib import Path

from drawing import Mask, arc, rounded, save_alpha, symmetric

SIZE = 48
LINE = 3.2


def indicator(mask: Mask) -> None:
    outline = [(4.0, 24.0), (23, 7), (23, 17), (43, 17), (43, 31), (23, 31), (23, 41), (4, 24)]
    mask.fill(outline).stroke(outline, 2)


def beam(mask: Mask, dip: float) -> None:
    mask.stroke([(25, 10), *rounded([(25, 10), (37, 10), (47, 24), (37, 38), (25, 38)], False)], LINE)
    mask.stroke(rounded([(25, 10), (21, 24), (25, 38)], False), LINE)
    for y in (12, 20, 28, 36):
        mask.stroke([(16, y - dip / 2), (3, y + dip / 2)], LINE)


def low_beam(mask: Mask) -> None:
    beam(mask, 4)


def high_beam(mask: Mask) -> None:
    beam(mask, 0)


def seat_belt(mask: Mask) -> None:
    mask.disc((24, 9), 5.5).fill(rounded(symmetric([(6, 16), (12, 17), (11, 28), (10, 37), (6, 37)], 24)))
    mask.stroke([(17, 37), (17, 43)], 6).stroke([(31, 37), (31, 43)], 6)
    for strap in ([(39.0, 11.0), (9.0, 34.0)], [(9.0, 34.0), (39.0, 34.0)]):
        mask.stroke(strap, 6.5, 0)
    mask.stroke([(39, 11), (9, 34), (39, 34)], 2.8)


def brake(mask: Mask) -> None:
    centre = (24, 24)
    for ring in (arc(centre, 15), arc(centre, 21.5, 50, 130), arc(centre, 21.5, 230, 310)):
        mask.stroke(ring, LINE)
    mask.stroke([(20, 32), (20, 16.5), *arc((25, 21), 4.5, 0, 180), (20, 25.5)], 2.8)


def tyre(mask: Mask) -> None:
    for side in (-1, 1):
        wall = [(11, 8), (11, 13), (19, 20), (19, 31), (14, 37)]
        mask.stroke(rounded([(24 + side * x, y) for x, y in wall], False), LINE)
    mask.stroke([(10, 37), (38, 37)], LINE).stroke([(24, 14), (24, 25)], 3.6).disc((24, 31), 2.2)
    for x in (12, 20, 28, 36):
        mask.stroke([(x, 37), (x, 41)], LINE)


def battery(mask: Mask) -> None:
    mask.stroke([(5, 14), (43, 14), (43, 39), (5, 39), (5, 14)], LINE).box(10, 8, 8, 5).box(30, 8, 8, 5)
    mask.stroke([(11, 26), (19, 26)], 2.6).stroke([(29, 26), (37, 26)], 2.6).stroke([(33, 22), (33, 30)], 2.6)


def steering(mask: Mask) -> None:
    mask.stroke(arc((24, 24), 17), LINE).disc((24, 25), 5.5).stroke([(24, 25), (24, 40)], 4)
    mask.stroke(rounded([(8, 23), (24, 20), (40, 23)], False), 4)


def turn(mask: Mask) -> None:
    mask.stroke([(10, 44), *arc((22, 28), 12, 270, 360), (39, 16)], 5.5).stroke([(29, 5), (40, 16), (29, 27)], 5.5)


def skip(mask: Mask) -> None:
    outline = [(11.0, 12.0), (31, 24), (11, 36), (11, 12)]
    mask.fill(outline).stroke(outline, 3).stroke([(37, 12), (37, 36)], 4)


def save_icons(folder: Path, *icons: Callable[[Mask], None]) -> None:
    for draw in icons:
        mask = Mask(SIZE, SIZE)
        draw(mask)
        save_alpha(mask.coverage(), folder / f"{draw.__name__}.png")


def make_for_cluster(folder: Path) -> None:
    save_icons(folder, indicator, low_beam, high_beam, seat_belt, brake, tyre, battery, steering, turn)


def make_for_centre(folder: Path) -> None:
    save_icons(folder, turn, skip)
