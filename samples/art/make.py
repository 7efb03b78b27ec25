#!/usr/bin/python3
"""Writes the samples' images and models. Needs Debian's python3-pil and python3-numpy."""

from pathlib import Path

import dials
import icons
import rear_view
import road

SAMPLES = Path(__file__).resolve().parent.parent

ART = {
    "cluster": (icons.make, dials.make, road.make, rear_view.make),
}

if __name__ == "__main__":
    for sample, makers in ART.items():
        for make in makers:
            make(SAMPLES / sample / "art")
