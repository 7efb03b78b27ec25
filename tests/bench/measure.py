"""Runs whole processes, and prints what they cost as Markdown."""
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple, Sequence


class Cost(NamedTuple):
    seconds: float
    peak_mib: float

    def __str__(self) -> str:
        return f"{1000 * self.seconds:.0f} ms, {self.peak_mib:.0f} MiB"


def seconds_of(command: str, folder: Path) -> float:
    start = time.perf_counter()
    done = subprocess.run(command, shell=True, cwd=folder, capture_output=True, text=True)
    seconds = time.perf_counter() - start
    if done.returncode:
        sys.exit(f"failed in {folder.name}: {command}\n{(done.stdout + done.stderr)[-2000:]}")
    return seconds


def cost_of(command: str, folder: Path) -> Cost:
    # A child of this process would count this process's memory as its own; a child of GNU time does not.
    seconds = seconds_of(f"exec /usr/bin/time -f %M -o peak.txt {command}", folder)
    return Cost(seconds, int((folder / "peak.txt").read_text()) / 1024)


def print_row(cells: Sequence[object]) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_heading(cells: Sequence[str]) -> None:
    print()
    print_row(cells)
    print("|" + "---|" * len(cells))
