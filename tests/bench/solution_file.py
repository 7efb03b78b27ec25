"""Writes solutions in the style that people do, and many times faster than PyYAML."""
import json
import re
from pathlib import Path
from typing import Any

Item = dict[str, Any]

DISPLAY = "panel"
WIDTH, HEIGHT = 1920, 720
SANS = {"sans": {"family": "DejaVu Sans"}}
_WORD = re.compile(r"[A-Za-z_][\w.-]*", re.ASCII)


def _flow(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_flow, value)) + "]"
    if type(value) is int or isinstance(value, str) and _WORD.fullmatch(value):
        return str(value)
    return json.dumps(value, ensure_ascii=False)


def _block(items: Item, depth: int = 0) -> str:
    indent = "  " * depth
    lines = []
    for key, value in items.items():
        if key in ("nodes", "frames") and isinstance(value, list):
            lines += [f"{indent}{key}:\n"] + [f"{indent}  - {_flow(entry)}\n" for entry in value]
        elif isinstance(value, dict) and (depth == 0 or key == "strings" or {"nodes", "frames", "strings"} & {*value}):
            lines += [f"{indent}{key}:\n", _block(value, depth + 1)]
        else:
            lines.append(f"{indent}{key}: {_flow(value)}\n")
    return "".join(lines)


def write(path: Path, sections: Item) -> None:
    path.write_text(_block(sections), encoding="utf-8")


def color(index: int) -> str:
    return f"#{index * 99991 % 0xffffff:06x}"


def number(maximum: int) -> Item:
    return {"type": "number", "default": 0, "min": 0, "max": maximum}


def window(**keys: object) -> Item:
    return {"type": "window", "display": DISPLAY, "auto_clear": True, "swap_by": "auto", **keys}


def one_window(scenes: Item, **sections: object) -> Item:
    """A solution that draws each scene in turn to one window."""
    return {
        "version": 1,
        "displays": {DISPLAY: {"width": WIDTH, "height": HEIGHT}},
        "render_targets": {"main": window()},
        "cameras": {name: {"scene": name, "sequence": index} for index, name in enumerate(scenes)},
        "scenes": scenes,
        **sections,
    }
