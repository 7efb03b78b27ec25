"""A saloon car in metres, facing +x. Its right half is one smooth skin, cut into named panels and then mirrored."""

from functools import partial
from pathlib import Path

import numpy as np

from drawing import Array
from mesh import Field, Part, both_sides, cut, lathe, mirrored, moved, save_glb, sheet, unit

AXLES = (1.42, -1.38)
WHEEL = 0.365
ARCH = 0.4
SEAM = 0.008
BLACK = "#07090d"


def meet(radius: float, *fields: Array) -> Array:
    """Where all the fields hold, with the edges rounded."""
    result = fields[0]
    for field in fields[1:]:
        result = np.maximum(result, field) + np.maximum(radius - abs(result - field), 0) ** 2 / (4 * radius)
    return result


def tail(x: Array, y: Array, z: Array) -> Array:
    return np.asarray(-x - 2.3 + 0.26 * z**2 + 0.5 * (y - 0.6) ** 2)


def hull(x: Array, y: Array, z: Array) -> Array:
    wings = sum(np.exp(-(((x - axle) / 0.6) ** 2)) for axle in AXLES)
    side = z - 0.91 + 0.42 * (y - 0.58) ** 2 + 0.008 * x**2 - 0.07 * wings
    top = y - 0.96 + 0.03 * x + 0.12 * np.maximum(x - 1.1, 0) ** 2 + 0.05 * z**2 - 0.08 * wings * z**2
    nose = x - 2.34 + 0.4 * z**2 + 0.6 * (y - 0.42) ** 2
    return meet(0.06, meet(0.14, meet(0.3, side, nose, tail(x, y, z)), top), 0.17 - y)


def cabin_side(x: Array, y: Array, z: Array) -> Array:
    return np.asarray(z - 0.83 + 0.52 * np.maximum(y - 0.88, 0) + 0.03 * x**2)


def cabin_top(x: Array, y: Array, z: Array) -> Array:
    roof = y - 1.44 + 0.125 * (x + 0.3) ** 2 + 0.12 * z**2
    return meet(0.2, roof, y - 0.9 - 0.52 * (1.28 - x - 0.32 * z**2))


def body(x: Array, y: Array, z: Array) -> Array:
    cabin = meet(0.1, cabin_side(x, y, z), cabin_top(x, y, z), tail(x, y, z) + 0.1, 0.5 - y)
    return -meet(0.05, -hull(x, y, z), -cabin)


def skin() -> Array:
    """Sends rays out from the car's spine, and finds where each leaves the body."""
    cap = np.linspace(0.002, np.pi / 2, 22)[:-1]
    tilt = np.concatenate([cap, np.full(64, np.pi / 2), np.pi - cap[::-1]])[:, None]
    spine = np.concatenate([np.full(len(cap), 1.6), np.linspace(1.6, -1.6, 64), np.full(len(cap), -1.6)])[:, None]
    around = np.concatenate([[np.pi, 2.9, 2.7], np.linspace(2.5, 0, 60)])[None, :]
    rays = np.stack([np.cos(tilt) + 0 * around, np.sin(tilt) * np.cos(around), np.sin(tilt) * np.sin(around)], axis=2)
    origins = np.stack([spine, 0 * spine + 0.55, 0 * spine], axis=2)
    reach = np.zeros((*rays.shape[:2], 1))
    for halving in range(30):
        further = reach + 0.5**halving
        reach = np.where(body(*(origins + rays * further).T).T[..., None] < 0, further, reach)
    triangles = sheet(origins + rays * reach)
    points = triangles[..., :3]
    slopes = [body(*(points + step).T).T - body(*(points - step).T).T for step in np.eye(3) * 0.02]
    triangles[..., 3:] = unit(np.stack(slopes, axis=2))
    return triangles


def arches(x: Array, y: Array, z: Array) -> Array:
    return np.asarray(np.maximum(np.minimum(*(np.hypot(x - axle, y - WHEEL) for axle in AXLES)) - ARCH, 0.5 - z))


def side_glass(x: Array, y: Array, z: Array) -> Array:
    return meet(0.02, cabin_top(x, y, z) - cabin_side(x, y, z) + 0.06, 0.03 - hull(x, y, z))


def top_glass(x: Array, y: Array, z: Array) -> Array:
    return meet(0.03, cabin_side(x, y, z) - cabin_top(x, y, z) + 0.04, 0.025 - hull(x, y, z), -1.75 - x)


def door(back: float, front: float, x: Array, y: Array, z: Array) -> Array:
    lean = x + 0.25 * (y - 0.6) ** 2
    return meet(0.05, back - lean, lean - front, 0.28 - y, 0.6 - z, y - 1.01 + 0.03 * x, 0.08 - arches(x, y, z))


def bonnet(x: Array, y: Array, z: Array) -> Array:
    return meet(0.08, 1.36 - x - 0.32 * z**2, x - 2.1 + 0.3 * z**2, z - 0.8 + 0.12 * x, 0.6 - y)


def boot(x: Array, y: Array, z: Array) -> Array:
    return meet(0.08, x + 1.8, z - 0.6, 0.56 - y)


def take_band(triangles: Array, field: Field, low: float, high: float) -> tuple[Array, Array]:
    """Cuts out what lies in the field between two heights. A cut for each edge keeps a thin band straight."""
    region, rest = cut(triangles, field)
    below, region = cut(region, lambda x, y, z: y, low)
    band, above = cut(region, lambda x, y, z: y, high)
    return band, np.concatenate([rest, below, above])


def wheel_parts() -> list[Part]:
    tyre = lathe([(0.3, 0.62), (0.36, 0.63), (WHEEL, 0.68), (WHEEL, 0.88), (0.355, 0.925), (0.29, 0.93)])
    blade = [(0.28, 0.925), (0.17, 0.93), (0.05, 0.905)]
    spokes = [lathe(blade, at + lean - 5, at + lean + 5, 2) for at in range(0, 360, 72) for lean in (-11, 11)]
    rim = [lathe([(0.292, 0.925), (0.283, 0.935), (0.27, 0.92)]), lathe([(0.075, 0.91), (0.06, 0.925), (0.001, 0.93)])]
    brake = lathe([(0.29, 0.87), (0.001, 0.87)])
    kinds = (("tyres", [tyre], "#22252b"), ("rims", spokes + rim, "#dbe3ee"), ("brakes", [brake], BLACK))
    return [
        Part(name, np.concatenate([moved(piece, (axle, WHEEL, 0)) for axle in AXLES for piece in pieces]), colour)
        for name, pieces, colour in kinds
    ]


def wheel_wells() -> Array:
    well = lathe([(0.001, 0.48)] + [(ARCH - 0.002, z) for z in np.linspace(0.48, 1, 9)], -40, 220)
    return cut(np.concatenate([moved(well, (axle, WHEEL, 0)) for axle in AXLES]), body, 0.004)[0]


def door_mirror() -> Array:
    shell = lathe([(0.058 * np.sin(t) ** 0.6, -0.11 * np.cos(t)) for t in np.linspace(0.001, 3.14, 12)], steps=14)
    return moved(shell, (0.66, 1.0, 0.9))


def make(folder: Path) -> None:
    rest = cut(skin(), arches)[1]
    glass = []
    for pane in (side_glass, top_glass):
        piece, rest = cut(rest, pane)
        glass.append(piece)

    trim = [*wheel_parts(), Part("wheel_wells", wheel_wells(), BLACK)]
    bands: list[tuple[str, Field, float, float, str, bool]] = [
        ("headlights", lambda x, y, z: 1.93 - x, 0.6, 0.628, "#eaf8ff", True),
        ("headlight_housing", lambda x, y, z: meet(0.02, 1.9 - x, 0.42 - z), 0.555, 0.6, BLACK, False),
        ("tail_lights", lambda x, y, z: x + 1.85, 0.79, 0.835, "#ff2a3c", True),
        ("intake", lambda x, y, z: meet(0.05, 1.9 - x, z - 0.72 + 0.5 * y), 0.25, 0.38, BLACK, False),
        ("diffuser", lambda x, y, z: x + 1.7, 0, 0.36, "#14181f", False),
        ("sills", lambda x, y, z: y - 1, 0, 0.235, "#14181f", False),
    ]
    for name, field, low, high, colour, glows in bands:
        piece, rest = take_band(rest, field, low, high)
        trim.append(Part(name, piece, colour, glows))

    panels: dict[str, Array] = {}
    seams = []
    outlines: dict[str, Field] = {
        "front": partial(door, -0.16, 0.95),
        "rear": partial(door, -1.22, -0.16),
        "bonnet": bonnet,
        "boot": boot,
    }
    for name, field in outlines.items():
        piece, rest = cut(rest, field)
        panels[name], seam = cut(piece, field, -SEAM)
        seams.append(seam)
    trim += [Part("seams", np.concatenate(seams), BLACK), Part("mirrors", door_mirror(), "#1c222c")]

    painted = [Part("shell", both_sides(rest))] + [Part(name, both_sides(panels[name])) for name in ("bonnet", "boot")]
    for row in ("front", "rear"):
        painted += [Part(f"door_{row}_right", panels[row]), Part(f"door_{row}_left", mirrored(panels[row]))]
    save_glb(painted, folder / "body.glb")
    save_glb([Part("glass", both_sides(np.concatenate(glass)))], folder / "glass.glb")
    save_glb([part._replace(triangles=both_sides(part.triangles)) for part in trim], folder / "trim.glb")
