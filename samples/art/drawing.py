"""Antialiased masks, and the few ways in which the samples' pictures combine them."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFilter

Point = tuple[float, float]
Array = np.ndarray[Any, Any]

OVERSAMPLING = 4


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """Angles run clockwise from twelve o'clock, as in a solution."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def arc(centre: Point, radius: float, start: float = 0, end: float = 360) -> list[Point]:
    return [polar(centre, radius, start + (end - start) * step / 64) for step in range(65)]


def rounded(points: Sequence[Point], closed: bool = True) -> list[Point]:
    """Cuts corners until the outline is smooth. An open line keeps its ends."""
    result = list(points)
    for _ in range(4):
        pairs = zip(result, result[1:] + (result[:1] if closed else []))
        cut = [(a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t) for a, b in pairs for t in (0.25, 0.75)]
        result = cut if closed else [result[0], *cut, result[-1]]
    return result


def symmetric(half: Sequence[Point], axis: float) -> list[Point]:
    """An outline from its right half, whose x counts from the axis."""
    return [(axis + x, y) for x, y in half] + [(axis - x, y) for x, y in reversed(half)]


def ramp(values: Array, zero: float, one: float) -> Array:
    """Eases from 0 at `zero` to 1 at `one`."""
    t: Array = np.clip((values - zero) / (one - zero), 0, 1)
    eased: Array = t * t * (3 - 2 * t)
    return eased


def grid(width: int, height: int) -> tuple[Array, Array]:
    """The x and y of each pixel's centre."""
    y, x = np.mgrid[:height, :width] + 0.5
    return x, y


class Mask:
    """Coverage from 0 to 1. Each drawing method returns the mask, so that calls chain."""

    def __init__(self, width: int, height: int) -> None:
        self._image = Image.new("L", (width * OVERSAMPLING, height * OVERSAMPLING))
        self._draw = ImageDraw.Draw(self._image)

    def fill(self, points: Sequence[Point], ink: float = 1) -> "Mask":
        self._draw.polygon([(x * OVERSAMPLING - 0.5, y * OVERSAMPLING - 0.5) for x, y in points], round(ink * 255))
        return self

    def disc(self, centre: Point, radius: float, ink: float = 1) -> "Mask":
        return self.fill(arc(centre, radius), ink)

    def box(self, x: float, y: float, width: float, height: float, ink: float = 1) -> "Mask":
        return self.fill([(x, y), (x + width, y), (x + width, y + height), (x, y + height)], ink)

    def stroke(self, points: Sequence[Point], width: float, ink: float = 1) -> "Mask":
        for a, b in zip(points, points[1:]):
            normal = math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))
            self.fill([polar(end, side * width / 2, normal) for end, side in ((a, 1), (b, 1), (b, -1), (a, -1))], ink)
        for point in points:
            self.disc(point, width / 2, ink)
        return self

    def coverage(self, blur: float = 0) -> Array:
        image = self._image.reduce(OVERSAMPLING)
        result: Array = np.asarray(image.filter(ImageFilter.GaussianBlur(blur)) if blur else image) / 255
        return result


class Picture:
    """Colour laid down through masks, kept premultiplied."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.x, self.y = grid(width, height)
        self._pixels: Array = np.zeros((height, width, 4))

    def mask(self) -> Mask:
        return Mask(self.width, self.height)

    def paint(self, colour: str, where: Mask | Array | float = 1) -> None:
        coverage = where.coverage() if isinstance(where, Mask) else np.broadcast_to(where, self.x.shape)
        alpha = coverage[..., None]
        self._pixels = self._pixels * (1 - alpha) + alpha * np.array([*ImageColor.getrgb(colour), 255]) / 255

    def save(self, path: Path) -> None:
        alpha = self._pixels[..., 3:]
        straight = np.concatenate([self._pixels[..., :3] / np.maximum(alpha, 1e-9), alpha], axis=2)
        save(straight[..., :3] if alpha.min() > 0.999 else straight, path)


def save(channels: Array, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(np.rint(np.clip(channels, 0, 1) * 255).astype(np.uint8)).save(path, optimize=True)


def save_alpha(coverage: Array, path: Path) -> None:
    """White with alpha, for an `a8` image that the solution tints."""
    save(np.stack([np.ones_like(coverage), coverage], axis=2), path)
