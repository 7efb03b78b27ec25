"""Triangle meshes: making them, cutting them and writing them as glTF."""

import json
import struct
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from PIL import ImageColor

from drawing import Array

# A function of x, y and z that is negative inside a shape.
Field = Callable[[Array, Array, Array], Array]


class Part(NamedTuple):
    name: str
    triangles: Array  # [triangle, corner, position and normal]
    colour: str = "#ffffff"
    glows: bool = False


def unit(vectors: Array) -> Array:
    result: Array = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)
    return result


def sheet(points: Array) -> Array:
    """Smooth triangles over a grid of points. They face along the cross product of its two directions."""
    normals = unit(np.cross(np.gradient(points, axis=0), np.gradient(points, axis=1)))
    grid = np.concatenate([points, normals], axis=2)
    a, b, c, d = grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]
    return np.concatenate([np.stack(corners, axis=2).reshape(-1, 3, 6) for corners in ((a, b, c), (a, c, d))])


def lathe(profile: Sequence[tuple[float, float]], start: float = 0, end: float = 360, steps: int = 40) -> Array:
    """Turns (radius, z) pairs about the z axis. A falling radius faces +z."""
    radius, z = np.array(profile).T
    angle = np.radians(np.linspace(start, end, steps + 1))[:, None]
    return sheet(np.stack([radius * np.cos(angle), radius * np.sin(angle), z + 0 * angle], axis=2))


def moved(triangles: Array, offset: Sequence[float]) -> Array:
    result: Array = triangles + np.array([*offset, 0, 0, 0])
    return result


def mirrored(triangles: Array) -> Array:
    result: Array = triangles[:, ::-1] * np.array([1, 1, -1, 1, 1, -1])
    return result


def both_sides(triangles: Array) -> Array:
    return np.concatenate([triangles, mirrored(triangles)])


def cut(triangles: Array, field: Field, level: float = 0) -> tuple[Array, Array]:
    """What lies inside the field and what lies outside. Triangles on the border are split along it."""
    values = field(triangles[..., 0], triangles[..., 1], triangles[..., 2]) - level
    count = (values < 0).sum(axis=1)
    inside, outside = [triangles[count == 3]], [triangles[count == 0]]
    for crossing, alone, others in ((count == 1, inside, outside), (count == 2, outside, inside)):
        for corners, value in zip(triangles[crossing], values[crossing]):
            first = int(np.argmin(value) if alone is inside else np.argmax(value))
            (a, b, c), (at_a, at_b, at_c) = np.roll(corners, -first, axis=0), np.roll(value, -first)
            ab, ac = a + (b - a) * at_a / (at_a - at_b), a + (c - a) * at_a / (at_a - at_c)
            alone.append(np.array([[a, ab, ac]]))
            others.append(np.array([[ab, b, c], [ab, c, ac]]))
    return np.concatenate(inside), np.concatenate(outside)


def material_of(part: Part) -> dict[str, Any]:
    srgb = [channel / 255 for channel in ImageColor.getrgb(part.colour)]
    linear = [round(c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4, 4) for c in srgb]
    material: dict[str, Any] = {"pbrMetallicRoughness": {"baseColorFactor": [*linear, 1]}, "doubleSided": True}
    return material | ({"extensions": {"KHR_materials_unlit": {}}} if part.glows else {})


def save_glb(parts: Sequence[Part], path: Path) -> None:
    data = bytearray()
    views: list[dict[str, int]] = []
    accessors: list[dict[str, Any]] = []

    def accessor(values: Array) -> int:
        kind: dict[str, Any] = {"componentType": 5123, "type": "SCALAR"}
        if values.ndim == 2:
            kind = {"componentType": 5126, "type": "VEC3", "min": values.min(0).tolist(), "max": values.max(0).tolist()}
        accessors.append({"bufferView": len(views), "count": len(values), **kind})
        views.append({"buffer": 0, "byteOffset": len(data), "byteLength": values.nbytes})
        data.extend(values.tobytes() + bytes(-values.nbytes % 4))
        return len(accessors) - 1

    meshes = []
    for index, part in enumerate(parts):
        # Rounding welds the corners, and hides the last bits in which CPUs differ. Adding 0 turns -0 into 0.
        vertices, indices = np.unique(part.triangles.reshape(-1, 6).round(4) + 0.0, axis=0, return_inverse=True)
        attributes = {"POSITION": vertices[:, :3], "NORMAL": unit(vertices[:, 3:])}
        primitive = {
            "attributes": {name: accessor(values.astype("<f4")) for name, values in attributes.items()},
            "indices": accessor(indices.ravel().astype("<u2")),
            "material": index,
        }
        meshes.append({"primitives": [primitive]})
    document = {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": list(range(len(parts)))}],
        "nodes": [{"name": part.name, "mesh": index} for index, part in enumerate(parts)],
        "meshes": meshes,
        "materials": [material_of(part) for part in parts],
        "accessors": accessors,
        "bufferViews": views,
        "buffers": [{"byteLength": len(data)}],
    } | ({"extensionsUsed": ["KHR_materials_unlit"]} if any(part.glows for part in parts) else {})
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(data), b"BIN\0") + data
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
