"""A CAD-like glTF model: a grid of named tori, each with its own geometry."""
import json
import struct
from pathlib import Path

import numpy as np

from solution_file import Item

_SEGMENTS = 50
_MATERIALS = 8
TRIANGLES_A_PART = 2 * _SEGMENTS * _SEGMENTS


def _torus(thickness: float) -> tuple[bytes, bytes, bytes, Item]:
    """Positions, normals, indices, and the bounds of the positions."""
    i, j = (axis.ravel() for axis in np.mgrid[0:_SEGMENTS, 0:_SEGMENTS])
    around, across = 2 * np.pi * i / _SEGMENTS, 2 * np.pi * j / _SEGMENTS
    ring = np.stack([np.cos(around), np.sin(around), 0 * around], axis=1)
    normals = ring * np.cos(across)[:, None] + np.sin(across)[:, None] * [0, 0, 1]
    positions = (0.33 * ring + thickness * normals).astype("<f4")
    corners = [(i + di) % _SEGMENTS * _SEGMENTS + (j + dj) % _SEGMENTS
               for di, dj in ((0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1))]
    bounds = {"min": positions.min(axis=0).tolist(), "max": positions.max(axis=0).tolist()}
    indices = np.stack(corners, axis=1).astype("<u2")
    return positions.tobytes(), normals.astype("<f4").tobytes(), indices.tobytes(), bounds


def write_glb(path: Path, columns: int, rows: int) -> None:
    binary = bytearray()
    views: list[Item] = []
    accessors: list[Item] = []

    def accessor(data: bytes, **keys: object) -> int:
        accessors.append({"bufferView": len(views), **keys})
        views.append({"buffer": 0, "byteOffset": len(binary), "byteLength": len(data)})
        binary.extend(data)
        return len(accessors) - 1

    parts = range(columns * rows)
    vectors = {"componentType": 5126, "type": "VEC3", "count": _SEGMENTS * _SEGMENTS}
    meshes = []
    for part in parts:
        positions, normals, indices, bounds = _torus(0.08 + 0.08 * part / len(parts))
        meshes.append({"primitives": [{
            "attributes": {"POSITION": accessor(positions, **vectors, **bounds),
                           "NORMAL": accessor(normals, **vectors)},
            "indices": accessor(indices, componentType=5123, type="SCALAR", count=3 * TRIANGLES_A_PART),
            "material": part % _MATERIALS}]})
    text = json.dumps({
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": list(parts)}],
        "nodes": [{"name": f"part{part}", "mesh": part,
                   "translation": [part % columns - (columns - 1) / 2, part // columns - (rows - 1) / 2, 0]}
                  for part in parts],
        "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [(m + 1) / _MATERIALS, 0.4, 1 - m / _MATERIALS, 1]}}
                      for m in range(_MATERIALS)],
        "meshes": meshes, "accessors": accessors, "bufferViews": views, "buffers": [{"byteLength": len(binary)}],
    }).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(binary), b"BIN") + binary
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
