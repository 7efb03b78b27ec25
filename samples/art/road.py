"""The driving view: a road in perspective, and cars from behind."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from drawing import Array, Mask, Picture, Point, grid, ramp, rounded, save_alpha, symmetric

WIDTH, HEIGHT = 720, 380


def strip(left: float, right: float, near: float = 1, far: float = 9) -> list[Point]:
    """A band along the road, which bends gently to the right. Sideways, 1 is half a lane."""
    distances = np.geomspace(near, far, 40)

    def edge(offset: float) -> list[Point]:
        return [(WIDTH / 2 + 190 * offset / z + 0.9 * (z - 1) ** 2, -40 + 420 / z) for z in distances]

    return edge(left) + edge(right)[::-1]


def faded(mask: Mask) -> Array:
    x, y = grid(WIDTH, HEIGHT)
    result: Array = mask.coverage() * ramp(y, 0, 90) * ramp(y, 380, 310) * ramp(abs(x - WIDTH / 2), 340, 190)
    return result


def markings() -> Array:
    mask = Mask(WIDTH, HEIGHT).fill(strip(-3.1, 3.1), 0.1)
    for side in (-1, 1):
        mask.fill(strip(side * 3.1, side * 3.17), 0.9)
        for near in np.arange(1.1, 8, 0.75):
            mask.fill(strip(side * 1.12, side * 1.17, near, near + 0.36), 0.7)
    return faded(mask)


def lane() -> Array:
    return faded(Mask(WIDTH, HEIGHT).fill(strip(-0.95, 0.95)).fill(strip(-0.915, 0.915), 0.2))


def car(scale: float, paint: str, shade: str) -> Picture:
    picture = Picture(round(240 * scale), round(190 * scale))
    y = picture.y / scale

    def part(half: Sequence[Point], blur: float = 0) -> Array:
        outline = rounded(symmetric(half, 120))
        return picture.mask().fill([(px * scale, py * scale) for px, py in outline]).coverage(blur * scale)

    def pair(outline: Sequence[Point]) -> Mask:
        mask = picture.mask()
        for side in (-1, 1):
            mask.fill(rounded([((120 + side * px) * scale, py * scale) for px, py in outline]))
        return mask

    picture.paint("#000000", 0.7 * part([(80, 120), (106, 150), (106, 176)], 6))
    picture.paint("#06080c", pair([(62, 130), (88, 130), (88, 160), (88, 170), (80, 170), (62, 170), (62, 160)]))
    picture.paint(shade, pair([(72, 52), (94, 48), (97, 60), (74, 63)]))
    body = part([(20, 8), (50, 10), (60, 24), (73, 60), (88, 74), (92, 100), (91, 140), (87, 157), (60, 158)])
    picture.paint(paint, body)
    picture.paint(shade, body * (0.75 * ramp(y, 84, 160) + 0.25 * ramp(abs(picture.x / scale - 120), 50, 92)))
    glass = part([(20, 24), (46, 25), (52, 30), (62, 58), (62, 67), (30, 69)])
    picture.paint("#0a101b", glass)
    picture.paint("#3a5272", glass * ramp(y, 64, 10))
    picture.paint("#ffffff", 0.6 * part([(30, 79), (76, 77), (76, 80), (30, 83)], 1))
    picture.paint("#10151e", part([(40, 88), (84, 85), (90, 88), (89, 99), (70, 100), (40, 98)]))
    light = [(40.0, 91.0), (80, 89), (88, 89), (87, 95), (72, 95), (40, 94)]
    picture.paint("#ff2038", part(light, 5))
    picture.paint("#ff4a58", part(light))
    picture.paint("#10151e", part([(30, 137), (62, 137), (76, 150), (76, 159), (30, 159)]))
    picture.paint("#1b2331", part([(16, 112), (24, 112), (24, 116), (24, 122), (24, 126), (16, 126)]))
    return picture


def make(folder: Path) -> None:
    save_alpha(markings(), folder / "road.png")
    save_alpha(lane(), folder / "lane.png")
    car(1, "#eef3fa", "#66758d").save(folder / "car.png")
    car(0.36, "#8c9ab1", "#3b475b").save(folder / "car_ahead.png")
