"""What surrounds the 3D car: a cube map for its paint to mirror, and its shadow."""

from pathlib import Path

import numpy as np

from drawing import Array, grid, ramp, save, save_alpha
from mesh import unit

SIZE = 128


def surroundings(direction: Array) -> Array:
    """A dark floor, a bright horizon and two long ceiling lamps."""
    x, y, z = np.moveaxis(unit(direction), 2, 0)
    walls = 0.3 + 0.36 * ramp(y, -0.7, -0.05) + ramp(y, -0.08, 0.02) * (0.34 * ramp(y, 0.5, 0) - 0.04)
    lamps = ramp(abs(abs(z) - 0.42), 0.3, 0.08) * ramp(abs(x), 0.8, 0.55) * (y > 0)
    return np.asarray(np.maximum(walls[..., None] * np.array([0.92, 0.97, 1.04]), lamps[..., None]))


def make(folder: Path) -> None:
    x, y = grid(SIZE, SIZE)
    u, v, one = 2 * x / SIZE - 1, 2 * y / SIZE - 1, np.ones_like(x)
    faces = {
        "px": (one, -v, -u),
        "nx": (-one, -v, u),
        "py": (u, one, v),
        "ny": (u, -one, -v),
        "pz": (u, -v, one),
        "nz": (-u, -v, -one),
    }
    for name, direction in faces.items():
        save(surroundings(np.stack(direction, axis=2)), folder / f"studio_{name}.png")
    save_alpha(ramp((u**4 + v**4) ** 0.25, 1, 0.55), folder / "shadow.png")
