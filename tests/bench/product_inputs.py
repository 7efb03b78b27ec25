"""Solutions with the shapes of a real product: translated menus, telltales, trims, widget slots and ranked warnings."""
from pathlib import Path

from solution_file import DISPLAY, HEIGHT, SANS, WIDTH, Item, color, number, one_window, window

_SWITCH = {"type": "bool", "default": False}
# The first letter and the size of Latin, Cyrillic, Greek and Hebrew.
_ALPHABETS = [(0x61, 26), (0x430, 32), (0x3b1, 17), (0x5d0, 22)]


def _choice(values: list[str]) -> Item:
    return {"type": "choice", "values": values, "default": values[0]}


def _phrase(language: int, string: int) -> str:
    first, size = _ALPHABETS[language % len(_ALPHABETS)]
    digits = (string * 30 + language) * 2654435761 + size ** 14
    words = ("".join(chr(first + digits // size ** (4 * word + place) % size) for place in range(5))
             for word in range(3))
    return " ".join(words) + (" {range:.0f}" if string % 100 == 0 else "")


def _menu_page(page: int) -> Item:
    rows = [{"type": "text", "string": f"s{10 * page + row}", "font": "sans", "size": 20, "y": 40 * row, "width": 600}
            for row in range(10)]
    return {"type": "group", "x": 1200, "y": 260, "visible": {"parameter": "page", "equals": f"p{page}"},
            "children": rows}


def _lamp(index: int) -> Item:
    return {"type": "rect", "name": f"lamp{index}", "x": 10 + index % 60 * 31, "y": 10 + index // 60 * 31, "width": 24,
            "height": 24, "radius": 6, "color": "#ffb000", "visible": {"parameter": f"lamp{index}"},
            "telltale": {"min_height_mm": 3, "min_contrast": 3}}


def product(size: int, variants: int, _: Path) -> Item:
    """`size` times 2,000 strings in 30 languages and 40 telltales. Each variant after the base changes one colour."""
    pages, lamps = 200 * size, 40 * size
    ring = {"type": "arc", "name": "ring", "x": 400, "y": 480, "radius": 180, "thickness": 12}
    return one_window(
        {"home": {"nodes": [ring, *map(_menu_page, range(pages)), *map(_lamp, range(lamps))]}},
        displays={DISPLAY: {"width": WIDTH, "height": HEIGHT, "width_mm": 288, "height_mm": 108}},
        render_targets={"main": window(auto_clear=False, clear_color="#101418")},
        fonts=SANS,
        parameters={"range": number(999), "page": _choice([f"p{page}" for page in range(pages)]),
                    **{f"lamp{index}": _SWITCH for index in range(lamps)}},
        languages={f"lang{n}": {"default": n == 0, "strings": {f"s{s}": _phrase(n, s) for s in range(10 * pages)}}
                   for n in range(30)},
        variants={f"trim{v}": {"scenes": {"home": {"nodes": {"ring": {"color": color(v)}}}}}
                  for v in range(1, variants)})


def widget_slots(_: Path) -> Item:
    """Four slots each show one of 60 windows. The budget and the planes hold only because no more can be on."""
    names = [f"w{index}" for index in range(60)]
    slots = [f"slot{index}" for index in range(4)]
    targets = {name: window(layer=index + 1, width=200 + index * 37 % 400, height=120 + index * 53 % 300,
                            enabled={"any": [{"parameter": slot, "equals": name} for slot in slots]})
               for index, name in enumerate(names)}
    targets["main"] = window(default=True)
    return one_window({"widget": {"nodes": [{"type": "rect", "width": 80, "height": 80}]}}, render_targets=targets,
                      cameras={name: {"scene": "widget", "target": name} for name in targets},
                      parameters={slot: _choice(names) for slot in slots}, device={"max_layers": 5},
                      budget={"memory_mib": 20})


def ranked_warnings(_: Path) -> Item:
    """Of 3,000 warnings, the first that is raised shows. A chain of derived parameters says which one that is."""
    parameters: Item = {"earlier0": _SWITCH}
    nodes: list[Item] = [{"type": "rect", "width": 80, "height": 80}]
    for index in range(3000):
        raised, earlier = {"parameter": f"warning{index}"}, {"parameter": f"earlier{index}"}
        parameters[f"warning{index}"] = _SWITCH
        parameters[f"earlier{index + 1}"] = {"type": "bool", "value": {"any": [earlier, raised]}}
        nodes.append({"type": "text", "text": f"Warning {index}", "font": "sans", "size": 24, "x": 800, "y": 300,
                      "visible": {"all": [raised, {"not": earlier}]}})
    return one_window({"home": {"nodes": nodes}}, parameters=parameters, fonts=SANS)


def stepped_list(_: Path) -> Item:
    """A list of 1,000 rows, which a `map` scrolls to the chosen one."""
    places = {f"r{row}": -40 * row for row in range(1000)}
    rows = [node for row in range(len(places)) for node in (
        {"type": "rect", "y": 40 * row, "width": 400, "height": 38, "color": color(row)},
        {"type": "text", "y": 40 * row + 4, "text": f"Row {row}", "font": "sans", "size": 20})]
    moving = {"type": "group", "y": {"parameter": "row", "map": places}, "children": rows}
    frame = {"type": "group", "clip": True, "width": 400, "height": 400, "children": [moving]}
    return one_window({"home": {"nodes": [frame]}}, parameters={"row": _choice(list(places))}, fonts=SANS)
