"""Times Residua's gating and statistics beside NumPy with Matplotlib's Path, on the same events.

    python app/bench/against_numpy.py [--events 500000,5000000] [--residua LAUNCHER]

Both start from compensated values in memory, and must give the same counts and medians.
The exit status is 3 if Residua is not at least twice as fast.
"""
import argparse
import functools
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import matplotlib.path
import numpy as np

TARGET = 2


def inside(shape: dict, places: list[np.ndarray]) -> np.ndarray:
    if shape["type"] == "rectangle":
        return np.logical_and.reduce([(at >= side["min"]) & (at < side["max"]) for at, side in zip(places, shape["sides"])])
    if shape["type"] == "polygon":
        return matplotlib.path.Path(np.column_stack([shape["xs"], shape["ys"]])).contains_points(np.column_stack(places))
    (xx, xy), (_, yy) = np.linalg.inv(shape["covariance"]).tolist()
    x, y = (at - centre for at, centre in zip(places, shape["mean"]))
    return xx * x * x + 2 * xy * x * y + yy * y * y <= shape["distanceSquare"]


def axes(shape: dict) -> list[dict]:
    if shape["type"] == "rectangle":
        return [side["dimension"] for side in shape["sides"]]
    return [shape["x"], shape["y"]] if shape["type"] == "polygon" else shape["dimensions"]


def analyse(columns: dict[str, np.ndarray], gates: list[dict]) -> list[tuple]:
    """Scales each channel once, tests only a parent's events, and takes the percentiles in one call."""

    @functools.cache
    def scaled(channel: str, cofactor: float, bottom: float, top: float) -> np.ndarray:
        low, high = np.arcsinh([bottom / cofactor, top / cofactor]).tolist()
        return (np.arcsinh(columns[channel] / cofactor) - low) / (high - low)

    rows, figures = {}, []
    for gate in gates:
        parent = rows.get(gate["parent"], slice(None))
        places = [scaled(axis["signal"]["channel"], *(axis["scale"][key] for key in ("cofactor", "bottom", "top")))[parent]
                  for axis in axes(gate["shape"])]
        kept = np.flatnonzero(inside(gate["shape"], places))
        own = rows[gate["id"]] = parent[kept] if gate["parent"] else kept
        values = (column[own] for column in columns.values() if len(own))
        figures.append((len(own), [(*np.percentile(each, [15.87, 50, 84.13]), each.mean()) for each in values]))
    return figures


def compare(folder: Path, ours: float) -> float:
    left = json.loads((folder / "work.json").read_text())
    columns = {name: np.fromfile(folder / f"{name}.f32", "<f4") for name in left["channels"]}
    times = []
    while len(times) < 5 and sum(times) < 10_000:
        start = time.perf_counter()
        figures = analyse(columns, left["work"]["gates"])
        times.append(1e3 * (time.perf_counter() - start))
    for (count, channels), own in zip(figures, left["work"]["figures"], strict=True):
        # NumPy scales in single precision, which can move an event that lies on an edge.
        medians = [each["median"] for each in own["intensities"]] if count else []
        if abs(count - own["count"]) > 2 + count / 1e5 or not np.allclose([each[1] for each in channels], medians, 1e-3, 0.5):
            sys.exit(f"the two disagree on {own['population']}")
    theirs = statistics.median(times)
    print(f"{folder.name:14} Residua {ours:8.0f} ms   NumPy {theirs:8.0f} ms   {theirs / ours:5.1f} times as fast", flush=True)
    return theirs / ours


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", default="500000,5000000")
    parser.add_argument("--residua", default=Path(__file__).resolve().parents[2] / "residua")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        kept = Path(scratch) / "kept"
        command = [args.residua, "bench", "--only", "gate", "--events", args.events, "--device", "simd", "--keep", kept]
        printed = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
        ratios = [compare(kept / f"gate-{row['events']}", row["ms"]) for row in map(json.loads, printed.splitlines())]
    return 0 if min(ratios) >= TARGET else 3


if __name__ == "__main__":
    sys.exit(main())
