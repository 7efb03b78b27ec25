"""A sunset and a street map, for the samples that need something to look at."""

import random
from pathlib import Path

import numpy as np

from drawing import Picture, Point, ramp, rounded

SKY = ("#1d1b4f", "#3a2370", "#6b2a85", "#a8358a", "#e04f7c", "#ff7c64", "#ffab5c")
RIDGES = (("#b8478a", 0.6), ("#7a3585", 0.68), ("#413076", 0.76), ("#17506e", 0.85), ("#0b2a40", 0.94))


def sunset(width: int, height: int) -> Picture:
    picture = Picture(width, height)
    x, y = picture.x / height, picture.y / height
    for index, colour in enumerate(SKY):
        picture.paint(colour, ramp(y, 0.09 * (index - 1), 0.09 * index))
    picture.paint("#ffe39a", picture.mask().disc((0.66 * width, 0.47 * height), 0.19 * height))
    for index, (colour, level) in enumerate(RIDGES):
        peaks = sum(np.abs(np.sin(x * pace + index * pace * 1.7)) / pace for pace in (2.1, 4.7, 11.3))
        picture.paint(colour, np.clip((y - level + 0.11 - 0.2 * peaks) * height, 0, 1))
    return picture


def street_map() -> Picture:
    picture = Picture(800, 800)
    chance = random.Random(4)

    def place(column: float, row: float) -> Point:
        return 400 + 96 * column + 26 * row, 560 + 96 * row - 26 * column

    blocks, parks = picture.mask(), picture.mask()
    for column in range(-7, 8):
        for row in range(-8, 5):
            mask = parks if chance.random() < 0.1 else blocks
            split = chance.choice((0.4, 0.6, 1, 1))
            for left, right in ((0.0, split), (split, 1.0))[: 1 if split == 1 else 2]:
                corners = ((left + 0.05, 0.06), (right - 0.05, 0.06), (right - 0.05, 0.94), (left + 0.05, 0.94))
                mask.fill([place(column + u, row + v) for u, v in corners])
    picture.paint("#232f44")
    picture.paint("#121b2b", blocks)
    picture.paint("#123530", parks)
    river = rounded([(-60, 420), (170, 400), (260, 210), (560, 190), (700, -40)], False)
    picture.paint("#0d3558", picture.mask().stroke(river, 76))
    avenues = picture.mask().stroke([place(0, 5), place(0, -8)], 16).stroke([place(-7, -2), place(7, -2)], 16)
    picture.paint("#3c4c69", avenues.stroke([place(3, 5), place(3, -8)], 16))

    route = [place(0, 0), place(0, -2), place(3, -2), place(3, -3)]
    picture.paint("#35c4ff", picture.mask().stroke(route, 11))
    picture.paint("#ffffff", picture.mask().disc(route[-1], 15))
    picture.paint("#ff4d7e", picture.mask().disc(route[-1], 10))
    picture.paint("#35c4ff", picture.mask().disc(route[0], 44, 0.22))
    arrow = [place(0, -0.28), place(0.2, 0.2), place(0, 0.09), place(-0.2, 0.2)]
    picture.paint("#ffffff", picture.mask().fill(arrow).stroke(arrow + arrow[:1], 3))
    return picture


def make_for_centre(folder: Path) -> None:
    street_map().save(folder / "map.png")
    sunset(160, 160).save(folder / "cover.png")


def make_for_lenses(folder: Path) -> None:
    sunset(960, 540).save(folder / "sunset.png")
