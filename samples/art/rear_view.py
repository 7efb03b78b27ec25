"""A car park that stands in for the rear camera's video, and the guide lines that lie over it."""

from pathlib import Path

from drawing import Picture, Point, ramp, rounded

WIDTH, HEIGHT = 640, 400


def project(x: float, distance: float, height: float = 0) -> Point:
    return WIDTH / 2 + 260 * x / distance, 90 + 310 * (1 - height) / distance


def ground(left: float, right: float, near: float, far: float) -> list[Point]:
    return [project(left, near), project(right, near), project(right, far), project(left, far)]


def upright(left: float, right: float, distance: float, low: float, high: float) -> list[Point]:
    return [project(x, distance, y) for x, y in ((left, low), (right, low), (right, high), (left, high))]


def car_park() -> Picture:
    picture = Picture(WIDTH, HEIGHT)
    picture.paint("#4a4f57")
    picture.paint("#2a2e35", ramp(picture.y, 400, 120))
    picture.paint("#7d848c", picture.mask().fill(upright(-6, 6, 4.4, 0, 3)))
    picture.paint("#2c6f86", picture.mask().fill(upright(-6, 6, 4.4, 0.5, 0.9)))
    picture.paint("#14171c", 0.8 * ramp(picture.y, 70, -10))
    for x in (-3.6, -1.2, 1.2, 3.6):
        picture.paint("#d5d8d6", picture.mask().fill(ground(x - 0.05, x + 0.05, 0.9, 4.2)))
    for x in (-2.4, 0, 2.4):
        picture.paint("#d9b23c", picture.mask().fill(upright(x - 0.7, x + 0.7, 3.9, 0, 0.1)))
        picture.paint("#f4f7fa", picture.mask().fill(upright(x - 0.5, x + 0.5, 4.4, 1.85, 1.92)))
    for x in (-3.6, 3.6):
        picture.paint("#9aa1a8", picture.mask().fill(upright(x - 0.3, x + 0.3, 3.8, 0, 3)))
        picture.paint("#d9b23c", picture.mask().fill(upright(x - 0.3, x + 0.3, 3.8, 0.15, 0.45)))
    bumper = [(-200.0, 440.0), (100, 374), (540, 374), (840, 440), (320, 600)]
    picture.paint("#0c0f14", picture.mask().fill(rounded(bumper)))
    return picture


def guides() -> Picture:
    picture = Picture(WIDTH, HEIGHT)
    for colour, near, far in (("#ff4d5e", 1.16, 1.4), ("#ffc247", 1.46, 1.95), ("#3ee6a0", 2.06, 3.1)):
        mask = picture.mask()
        for side in (-1, 1):
            mask.stroke([project(side * 0.85, near), project(side * 0.85, far), project(side * 0.6, far)], 5)
        picture.paint(colour, mask)
    return picture


def make(folder: Path) -> None:
    car_park().save(folder / "rear_view.png")


def make_guides(folder: Path) -> None:
    guides().save(folder / "guides.png")
