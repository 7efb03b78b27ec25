"""The parts of a dial that arcs and rectangles cannot draw."""

from pathlib import Path

import numpy as np

from drawing import Array, Mask, grid, polar, ramp, save_alpha


def ticks() -> Array:
    mask, centre = Mask(480, 480), (240, 240)
    for step in range(61):
        inner, width, ink = (218, 3.0, 1.0) if step % 10 == 0 else (227, 2.0, 0.45)
        angle = -135 + step * 4.5
        mask.stroke([polar(centre, inner, angle), polar(centre, 237, angle)], width, ink)
    return mask.coverage()


def trail() -> Array:
    """A quarter of a dial whose centre is the bottom right corner. It fades behind a needle at twelve o'clock."""
    x, y = grid(256, 256)
    left, up = 256 - x, 256 - y
    radius = np.hypot(left, up)
    fade: Array = ramp(np.degrees(np.arctan2(left, up)), 90, -10) * ramp(radius, 130, 290) * ramp(radius, 256, 254)
    return fade


def glow() -> Array:
    x, y = grid(128, 128)
    return ramp(np.hypot(x - 64, y - 64), 63, 0) ** 2


def make(folder: Path) -> None:
    for draw in (ticks, trail, glow):
        save_alpha(draw(), folder / f"{draw.__name__}.png")
