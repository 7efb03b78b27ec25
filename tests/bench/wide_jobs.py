"""Times each of hmic's commands on each wide input."""
import json
import shutil
import statistics
from pathlib import Path

from measure import Cost, cost_of, print_heading, print_row
from solution_file import DISPLAY
from wide_inputs import INPUTS, write_input

EMPTY_CACHE = "empty-cache"
JOBS = [*INPUTS, EMPTY_CACHE]

_COMMANDS = {
    "validate": "validate --strict solution.yaml",
    "render": "render solution.yaml --all -o out",
    "test": "test solution.yaml --goldens goldens",
    "export": "export solution.yaml -o out.hmib",
    "plan": "plan solution.yaml",
    "pick": f"pick solution.yaml {DISPLAY} 940 350",
    "inspect": "inspect out.hmib",
}
# These inputs have more cases than a quick run can draw.
_ONE_FRAME = {"states", EMPTY_CACHE}


def write_inputs(job: str, folder: Path) -> None:
    write_input("cluster" if job == EMPTY_CACHE else job, folder)


def _commands(job: str, hmic: str) -> dict[str, str]:
    commands = dict(_COMMANDS)
    if job in _ONE_FRAME:
        commands["render"] = "render solution.yaml -o out"
        del commands["test"]
    prefix = 'env MESA_SHADER_CACHE_DIR="$PWD/cache" ' if job == EMPTY_CACHE else ""
    return {name: f"{prefix}{hmic} {arguments}" for name, arguments in commands.items()}


def _once(name: str, command: str, folder: Path) -> Cost:
    for stale in ["cache", "out", "goldens"] if name == "render" else ["cache"]:
        shutil.rmtree(folder / stale, ignore_errors=True)
    cost = cost_of(command, folder)
    if name == "render":
        # `render --all` lays its frames out as goldens.
        shutil.copytree(folder / "out", folder / "goldens", ignore=shutil.ignore_patterns("stats.json"))
    return cost


def run(jobs: list[str], hmic: str, scratch: Path, runs: int) -> None:
    print_heading(["input", "frames", *_COMMANDS])
    for job in jobs:
        folder = scratch / job
        write_inputs(job, folder)
        medians = {}
        for name, command in _commands(job, hmic).items():
            costs = [_once(name, command, folder) for _ in range(runs)]
            medians[name] = Cost(statistics.median(c.seconds for c in costs), max(c.peak_mib for c in costs))
        frames = len(json.loads((folder / "out/stats.json").read_text())["frames"])
        print_row([job, frames, *(medians.get(name, "") for name in _COMMANDS)])
        shutil.rmtree(folder)
