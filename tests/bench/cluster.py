"""One instrument cluster, as an hmic solution and as QML."""
import json
import math
from pathlib import Path
from typing import Callable

import numpy as np
from PIL import Image, ImageDraw

from solution_file import DISPLAY, HEIGHT, SANS, WIDTH, Item, number, write

FRAMES = 100
_SMOOTH = 4


def state(frame: int) -> dict[str, int]:
    return {"speed": frame * 3 % 260, "power": frame * 7 % 260, "trip": frame // 10, "lamps": frame // 8 % 4}


def drive(frames: int) -> Item:
    return {"drive": {"frames": [state(frame) for frame in range(frames)]}}


def _at(x: float, y: float) -> tuple[float, float]:
    return x * _SMOOTH, y * _SMOOTH


def _shape(path: Path, width: int, height: int, draw: Callable[[ImageDraw.ImageDraw], None]) -> None:
    image = Image.new("RGBA", (width * _SMOOTH, height * _SMOOTH))
    draw(ImageDraw.Draw(image))
    image.resize((width, height), Image.LANCZOS).save(path)


def _on_dial(degrees: float, radius: float) -> tuple[float, float]:
    angle = math.radians(135 + degrees)
    return 280 + radius * math.cos(angle), 280 + radius * math.sin(angle)


def _dial(pen: ImageDraw.ImageDraw) -> None:
    pen.ellipse([_at(8, 8), _at(552, 552)], fill=(8, 10, 16, 220), outline=(90, 170, 255), width=4 * _SMOOTH)
    for tick in range(53):
        ends = [_at(*_on_dial(tick * 270 / 52, radius)) for radius in (260, 226 if tick % 4 == 0 else 244)]
        pen.line(ends, (230, 235, 245), 3 * _SMOOTH)


def _needle(pen: ImageDraw.ImageDraw) -> None:
    pen.polygon([_at(8, 0), _at(15, 249), _at(1, 249)], (255, 70, 50))


def _lamp(pen: ImageDraw.ImageDraw) -> None:
    pen.polygon([_at(24, 2), _at(46, 44), _at(2, 44)], outline=(255, 180, 0), width=4 * _SMOOTH)


def _write_art(folder: Path) -> None:
    y, x = np.mgrid[0:HEIGHT, 0:WIDTH]
    glow = np.exp(-2 * (((x - 960) / 960) ** 2 + ((y - 360) / 500) ** 2))[:, :, None]
    Image.fromarray((np.array([18, 24, 40]) + glow * [20, 34, 60]).astype("u1")).save(folder / "back.png")
    _shape(folder / "dial.png", 560, 560, _dial)
    _shape(folder / "needle.png", 16, 250, _needle)
    _shape(folder / "lamp.png", 48, 48, _lamp)


def _scene() -> tuple[list[Item], list[str]]:
    """The same things as hmic's nodes and as QML items."""
    nodes: list[Item] = []
    items: list[str] = []

    def image(name: str, x: int, y: int, qml: str = "", **more: object) -> None:
        nodes.append({"type": "image", "image": name, "x": x, "y": y, **more})
        items.append(f'Image {{ source: "{name}.png"; x: {x}; y: {y}; {qml} }}')

    def text(words: str, expression: str, x: int, y: int, size: int, width: int, align: str = "center") -> None:
        nodes.append({"type": "text", "text": words, "font": "sans", "size": size, "x": x, "y": y, "width": width,
                      "align": align})
        items.append(f'Text {{ text: {expression}; color: "white"; font.family: "DejaVu Sans"; '
                     f'font.pixelSize: {size}; x: {x}; y: {y}; width: {width}; '
                     f'horizontalAlignment: Text.Align{"HCenter" if align == "center" else "Left"} }}')

    image("back", 0, 0)
    for left, value in (100, "speed"), (1260, "power"):
        image("dial", left, 80)
        for mark in range(14):
            x, y = _on_dial(mark * 270 / 13, 195)
            text(str(mark * 20), f'"{mark * 20}"', left + round(x) - 30, 80 + round(y) - 14, 24, 60)
        image("needle", left + 272, 110, f"transformOrigin: Item.Bottom; rotation: -135 + {value} * 270 / 260",
              pivot_x=8, pivot_y=250, rotation={"parameter": value, "from": [0, 260], "to": [-135, 135]})
        text(f"{{{value}:.0f}}", value, left + 180, 480, 72, 200)
    nodes.append({"type": "rect", "x": 720, "y": 160, "width": 480, "height": 400, "radius": 24, "color": "#10203080"})
    items.append('Rectangle { x: 720; y: 160; width: 480; height: 400; radius: 24; color: "#80102030" }')
    for line in range(6):
        text(f"Trip {line}: {{trip:.0f}} km", f'"Trip {line}: " + trip + " km"', 750, 190 + line * 58, 32, 420, "left")
    for lamp in range(12):
        image("lamp", 600 + lamp * 60, 20, f"visible: lamps > {lamp % 3}",
              visible={"parameter": "lamps", "above": lamp % 3})
    return nodes, items


def solution(folder: Path) -> Item:
    """Writes the art, and gives a solution that uses it."""
    _write_art(folder)
    return {
        "version": 1,
        "displays": {DISPLAY: {"width": WIDTH, "height": HEIGHT}},
        "render_targets": {
            "main": {"type": "window", "display": DISPLAY, "clear_color": "#000000", "buffer_preserved": True}},
        "cameras": {"view": {"scene": "home", "swap": True}},
        "parameters": {name: number(260) for name in state(0)},
        "fonts": SANS,
        "images": {name: {"file": f"{name}.png"} for name in ("back", "dial", "needle", "lamp")},
        "scenes": {"home": {"nodes": _scene()[0]}},
        "scenarios": drive(FRAMES),
    }


def stills(folder: Path, count: int) -> Item:
    """The same, with a scenario for each frame."""
    return {**solution(folder), "scenarios": {f"s{n}": {"set": state(n)} for n in range(count)}}


def write_for_peers(folder: Path) -> None:
    """Writes cluster.yaml, stills.yaml, cluster.qml, their art, and states.json with the values of each frame."""
    write(folder / "cluster.yaml", solution(folder))
    write(folder / "stills.yaml", stills(folder, FRAMES))
    (folder / "states.json").write_text(json.dumps([state(frame) for frame in range(FRAMES)]))
    lines = ["import QtQuick", f"Item {{ width: {WIDTH}; height: {HEIGHT}",
             *(f"property int {name}: 0" for name in state(0)), *_scene()[1], "}\n"]
    (folder / "cluster.qml").write_text("\n".join(lines))
