"""Solutions that are large in one way each. A function writes the files that its solution names, and gives it."""
from functools import partial
from pathlib import Path
from typing import Callable

import numpy as np
from PIL import Image

import cluster
import gltf_model
import product_inputs
from solution_file import DISPLAY, SANS, WIDTH, Item, color, number, one_window, window, write

_WORDS = ["Range", "Reichweite", "Autonomía", "Запас хода", "Αυτονομία", "المدى", "טווח"]


def _languages(count: int, strings: int) -> Item:
    return {f"lang{n}": {"default": n == 0,
                         "strings": {f"s{s}": f"{_WORDS[(n + s) % len(_WORDS)]} {n}.{s}" for s in range(strings)}}
            for n in range(count)}


def _label(string: int, x: int, y: int) -> Item:
    return {"type": "text", "string": f"s{string}", "font": "sans", "size": 16, "x": x, "y": y, "width": 170,
            "height": 24}


def _variants(count: int) -> Item:
    """With the base, these are `count`."""
    return {f"trim{v}": {"displays": {DISPLAY: {"width": WIDTH + 16 * v}}} for v in range(1, count)}


def many_scenarios(folder: Path) -> Item:
    return cluster.stills(folder, 500)


def languages_by_variants(folder: Path) -> Item:
    solution = cluster.solution(folder)
    solution["scenes"]["home"]["nodes"] += [_label(s, 60 + s % 10 * 180, 650 + s // 10 * 28) for s in range(20)]
    return {**solution, "languages": _languages(25, 20), "variants": _variants(10),
            "scenarios": {"cruise": {"set": cluster.state(40)}}}


def many_states(_: Path) -> Item:
    """200 parameters switch 50 targets. A pair of windows shares a layer, and only a proof shows that it may."""
    parameters: Item = {}
    targets, cameras, scenes = {}, {}, {}
    for pair in range(25):
        parameters |= {f"on{pair}_{n}": {"type": "bool", "default": n % 2 == 0} for n in range(4)}
        parameters |= {f"level{pair}_{n}": number(100) for n in range(3)}
        parameters[f"mode{pair}"] = {"type": "choice", "values": ["a", "b", "c"], "default": "a"}
    for index in range(50):
        pair, side = divmod(index, 2)
        enabled = {"all": [
            {"parameter": f"mode{pair}", "equals": "ab"[side]},
            {"any": [{"parameter": f"on{pair}_{side}"}, {"parameter": f"level{(pair + 1) % 25}_0", "above": 50}]},
            {"not": {"parameter": f"on{(pair + 7) % 25}_3"}}]}
        targets[f"t{index}"] = window(x=pair % 5 * 380, y=pair // 5 * 140, width=380 - 40 * side, height=140,
                                      layer=pair, default=index == 0, enabled=enabled)
        cameras[f"c{index}"] = {"scene": f"scene{index}", "target": f"t{index}"}
        scenes[f"scene{index}"] = {"nodes": [
            {"type": "rect", "height": 20, "color": color(index + 1), "visible": {"parameter": f"on{pair}_2"},
             "width": {"parameter": f"level{pair}_{1 + side}", "from": [0, 100], "to": [10, 300]}},
            _label(index, 10, 40)]}
    return one_window(scenes, render_targets=targets, cameras=cameras, parameters=parameters, fonts=SANS,
                      languages=_languages(25, 50), variants=_variants(10), device={"max_layers": 25},
                      budget={"memory_mib": 11, "bandwidth_mb_s": 330})


def ultra_hd(folder: Path) -> Item:
    solution = cluster.solution(folder)
    solution["displays"][DISPLAY] = {"width": 3840, "height": 2160}
    solution["cameras"]["view"]["region"] = [0, -180, WIDTH, 1080]
    return {**solution, "scenarios": cluster.drive(20)}


def eight_layers(folder: Path) -> Item:
    solution = cluster.solution(folder)
    solution["render_targets"]["main"]["default"] = True
    for layer in range(1, 8):
        name = f"layer{layer}"
        solution["render_targets"][name] = window(layer=layer)
        solution["cameras"][name] = {"scene": name, "target": name}
        solution["scenes"][name] = {"nodes": [
            {"type": "rect", "y": layer * 80, "width": 400, "height": 120, "radius": 16, "color": color(layer) + "80",
             "x": {"parameter": "speed", "from": [0, 260], "to": [layer * 100, layer * 100 + 700]}}]}
    return {**solution, "scenarios": cluster.drive(50)}


def everything_changes(folder: Path) -> Item:
    solution = cluster.solution(folder)
    solution["cameras"]["view"]["region"] = [{"parameter": "speed", "from": [0, 260], "to": [0, 100]}, 0, 1820, 682]
    return {**solution, "scenarios": cluster.drive(50)}


def rectangle_scenes(nodes: int) -> Item:
    return {f"s{s}": {"nodes": [{"type": "rect", "name": f"n{i}", "x": i * 18, "y": s * 7 % 700, "width": 16,
                                 "height": 6, "color": color(s * 100 + i)} for i in range(100)]}
            for s in range(nodes // 100)}


def nodes_in_one_file(nodes: int, _: Path) -> Item:
    return one_window(rectangle_scenes(nodes))


def nodes_in_200_files(nodes: int, folder: Path) -> Item:
    every = [{**node, "name": name + node["name"]}
             for name, scene in rectangle_scenes(nodes).items() for node in scene["nodes"]]
    share = nodes // 200
    scenes = {f"s{n}": {"nodes": every[n * share:(n + 1) * share]} for n in range(200)}
    (folder / "scenes").mkdir(exist_ok=True)
    for name, scene in scenes.items():
        write(folder / "scenes" / f"{name}.yaml", {"scenes": {name: scene}})
    solution = one_window(scenes, include=["scenes/*.yaml"])
    del solution["scenes"]
    return solution


def many_images(folder: Path) -> Item:
    y, x = np.mgrid[0:128, 0:128]
    alpha = np.clip((62 - np.hypot(x - 64, y - 64)) * 64, 0, 255)
    for n in range(500):
        pixels = np.stack([x * 2 + n, y * 2 + n * 3, (x + y) * (n % 7), alpha], axis=2)
        Image.fromarray(pixels.astype("u1")).save(folder / f"icon{n}.png")
    nodes = [{"type": "image", "image": f"icon{n}", "x": n % 36 * 51, "y": n // 36 * 45} for n in range(500)]
    return one_window({"icons": {"nodes": nodes}}, images={f"icon{n}": {"file": f"icon{n}.png"} for n in range(500)})


def _in_3d(nodes: list[Item], distance: int, **sections: object) -> Item:
    return one_window({"world": {"type": "3d", "nodes": nodes}}, **sections,
                      cameras={"eye": {"scene": "world", "position": [0, 0, distance], "far": 2 * distance}})


def instanced_meshes(_: Path) -> Item:
    nodes = [{"type": "mesh", "shape": "box", "material": "paint", "scale": 0.6,
              "position": [n % 160 - 80, n // 160 - 31, 0]} for n in range(10_000)]
    return _in_3d(nodes, 80, materials={"paint": {"color": "#3cc8ff"}})


def million_triangles(merge: bool, folder: Path) -> Item:
    gltf_model.write_glb(folder / "parts.glb", 20, 1_000_000 // gltf_model.TRIANGLES_A_PART // 20)
    return _in_3d([{"type": "mesh", "model": "parts", "merge": merge}], 13, models={"parts": {"file": "parts.glb"}})


INPUTS: dict[str, Callable[[Path], Item]] = {
    "cluster": cluster.solution,
    "scenarios-500": many_scenarios,
    "languages-variants": languages_by_variants,
    "states": many_states,
    "product": partial(product_inputs.product, 1, 1),
    "product-50-variants": partial(product_inputs.product, 1, 50),
    "product-x10": partial(product_inputs.product, 10, 1),
    "product-x10-50-variants": partial(product_inputs.product, 10, 50),
    "widget-slots": product_inputs.widget_slots,
    "ranked-warnings": product_inputs.ranked_warnings,
    "stepped-list": product_inputs.stepped_list,
    "3840x2160": ultra_hd,
    "layers-8": eight_layers,
    "all-changing": everything_changes,
    **{f"nodes-{count}": partial(nodes_in_one_file, count) for count in (10_000, 100_000)},
    **{f"nodes-{count}-split": partial(nodes_in_200_files, count) for count in (10_000, 100_000)},
    "images-500": many_images,
    "instances": instanced_meshes,
    "triangles": partial(million_triangles, False),
    "triangles-merged": partial(million_triangles, True),
}


def write_input(name: str, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    write(folder / "solution.yaml", INPUTS[name](folder))
