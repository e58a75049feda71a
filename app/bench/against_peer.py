"""Times Residua beside the PyTorch peer and an earlier release, and prints each ratio with its target.

    python app/bench/against_peer.py PEER.py [--release LAUNCHER] [--narrow] [--device simd|cuda] [--compile]

Run it with the Python that has PyTorch, on Linux or macOS. The peer counts at its best mode.
The exit status is 3 if a target is missed.
"""
import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
NARROW = {"ATEN_CPU_CAPABILITY": "avx2", "MKL_ENABLE_INSTRUCTIONS": "AVX2", "ONEDNN_MAX_CPU_ISA": "AVX2"}
# Two operations for each weight on the published network's way up, for 500,000 cells.
SCORING_GIGAFLOP = 379.6
missed = []


def rows(*command) -> dict:
    """The fastest row for each kind of work and size that a command prints."""
    printed = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    slowest_first = sorted(map(json.loads, printed.splitlines()), key=lambda row: -row["ms"])
    return {(row["work"], row.get("batch") or row.get("events")): row for row in slowest_first}


def process(*command) -> tuple[float, float]:
    """The seconds and peak resident megabytes of a whole run."""
    start = time.perf_counter()
    child = subprocess.Popen([*command, "--device", "simd"], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{command[0]} {command[1]} failed")
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def show(work: str, ours: float, other: float, unit: str, target: float | None) -> None:
    """The ratio is how many times faster, or smaller, Residua is."""
    verdict = "" if target is None else f"{target:7.2f}  {'met' if other / ours >= target else 'MISSED'}"
    if verdict.endswith("MISSED"):
        missed.append(work)
    print(f"{work:52}{ours:9.2f}{other:9.2f} {unit:2}{other / ours:7.2f}{verdict}", flush=True)


def network(args) -> None:
    gpu = args.device == "cuda"
    ours = rows(args.residua, "bench", "--only", "network", "--device", args.device)
    peer = rows(sys.executable, args.peer, "--device", "cuda" if gpu else "cpu", *["--compile"] * args.compile)
    for batch in 100, 1024:
        key = "train-step", batch
        show(f"training step, batch {batch:,}, against PyTorch", ours[key]["ms"], peer[key]["ms"], "ms", 2)
    key = "score-500k", None
    show("scoring 500,000 cells, against PyTorch", ours[key]["ms"], peer[key]["ms"], "ms", 2 if gpu else None)
    if not gpu:
        peak = ours["peak", None]["gflops"]
        show(f"scoring, against the peak of {peak} GFLOP/s", ours[key]["ms"], 1e3 * SCORING_GIGAFLOP / peak, "ms", 0.85)


def simulate(residua: Path, folder: Path) -> None:
    for name, work, events in ("cohort", "train", 6_000_000), ("tubes", "batch", 500_000), ("large", "screen", 5_000_000):
        if not (folder / name).exists():
            rows(residua, "bench", "--only", work, "--events", str(events), "--device", "simd", "--keep", folder / name)


def whole_commands(args, scratch: Path) -> None:
    folder = args.files or scratch
    simulate(args.residua, folder)
    models = {args.residua: scratch / "ours.residua", args.release: scratch / "release.residua"}
    cohort, tubes = folder / "cohort", sorted((folder / "tubes").glob("tube-*.fcs"))
    ours, release = (process(launcher, "train", "--control", *sorted(cohort.glob("control-*.fcs")),
                             "--cll", *sorted(cohort.glob("cll-*.fcs")), "--out", model)[0]
                     for launcher, model in models.items())
    show("train, 10 x 600,000 events, against the release", ours, release, "s", 1 / 6)

    def screen(launcher: Path, files: list[Path]) -> tuple[float, float]:
        return process(launcher, "screen", *files, "--model", models[launcher], "--out", tempfile.mkdtemp(dir=scratch))

    def in_turns(files: list[Path], repeats: int) -> list[float]:
        runs = [[screen(launcher, files)[0] for launcher in models] for _ in range(repeats)]
        return [statistics.median(seconds) for seconds in zip(*runs)]

    usual, release = in_turns(tubes[:1], 5)
    show("screen, one clear tube, against the release", usual, release, "s", 1)
    show("screen, twelve tubes, against the release", *in_turns(tubes, 2), "s", 1.5)
    large, memory = screen(args.residua, [folder / "large" / "patient-5000000.fcs"])
    show("screen, 5,000,000 events, against 10 x 500,000", large, 10 * usual, "s", 1)
    show("screen, 5,000,000 events, peak memory", memory, 2000, "MB", 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("peer", help="the peer's script")
    parser.add_argument("--residua", type=Path, default=HERE.parent.parent / "residua", help="the launcher to time")
    parser.add_argument("--release", type=Path, help="another launcher, against which whole commands are timed")
    parser.add_argument("--files", type=Path, help="a folder that keeps the simulated files between runs")
    parser.add_argument("--narrow", action="store_true", help="hold every side to 256-bit vectors")
    parser.add_argument("--device", choices=["simd", "cuda"], default="simd")
    parser.add_argument("--compile", action="store_true", help="let the peer try torch.compile too")
    args = parser.parse_args()
    if args.narrow:
        os.environ.update(NARROW, RESIDUA_JAVA_OPTIONS=os.environ.get("RESIDUA_JAVA_OPTIONS", "") + " -XX:UseAVX=2")
    print(f"{'':52}{'Residua':>9}{'against':>9}{'ratio':>10}{'target':>7}", flush=True)
    network(args)
    if args.release:
        with tempfile.TemporaryDirectory() as scratch:
            whole_commands(args, Path(scratch))
    sys.exit(3 if missed else 0)


if __name__ == "__main__":
    main()
