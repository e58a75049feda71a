"""Runs `residua bench` beside the PyTorch peer, and prints each ratio with its target.

    python app/bench/against_peer.py PEER.py [--device simd|cuda] [--compile]

Run it with the Python that has PyTorch, on Linux or macOS. The peer counts at its best mode.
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

RESIDUA = Path(__file__).resolve().parents[2] / "residua"


def rows(*command) -> dict:
    """The best time in milliseconds for each kind of work and size that a command prints."""
    printed = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    best = {}
    for row in map(json.loads, printed.splitlines()):
        key = row["work"], row.get("batch") or row.get("events")
        best[key] = min(row["ms"], best.get(key, row["ms"]))
    return best


def process(*arguments) -> tuple[float, float]:
    """The milliseconds and peak resident megabytes of a whole run of Residua."""
    start = time.perf_counter()
    child = subprocess.Popen([RESIDUA, *arguments, "--device", "simd"], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"residua {arguments[0]} failed")
    return 1e3 * (time.perf_counter() - start), usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def show(work: str, ours: float, limit: float, target: float, unit: str = "ms") -> None:
    verdict = "met" if limit / ours >= target else "MISSED"
    print(f"{work:52}{ours:10.2f}{limit:11.2f} {unit}{limit / ours:7.2f}{target:7.1f}  {verdict}", flush=True)


def whole_commands(peer: dict) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        cohort, patients = Path(temporary, "cohort"), Path(temporary, "patients")
        rows(RESIDUA, "bench", "--only", "train", "--events", "6000000", "--keep", cohort)
        rows(RESIDUA, "bench", "--only", "screen", "--events", "500000,5000000", "--keep", patients)
        model = Path(temporary, "model.residua")
        train, _ = process("train", "--control", *sorted(cohort.glob("control-*.fcs")),
                           "--cll", *sorted(cohort.glob("cll-*.fcs")), "--out", model)
        show("train, 10 x 600,000 events, against 3,500 steps", train, 3500 * peer["train-step", 1024], 1)

        def screen(events: int) -> tuple[float, float]:
            file = patients / f"patient-{events}.fcs"
            runs = [process("screen", file, "--model", model, "--out", temporary) for _ in range(3)]
            return statistics.median(ms for ms, _ in runs), max(megabytes for _, megabytes in runs)

        usual, _ = screen(500_000)
        large, memory = screen(5_000_000)
        show("screen, 500,000 events, against scoring alone", usual, peer["score-500k", None], 1)
        show("screen, 5,000,000 events, against 10 x 500,000", large, 10 * usual, 1)
        show("screen, 5,000,000 events, peak memory", memory, 2000, 1, "MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("peer", help="the peer's script")
    parser.add_argument("--device", choices=["simd", "cuda"], default="simd")
    parser.add_argument("--compile", action="store_true", help="let the peer try torch.compile too")
    parser.add_argument("--network-only", action="store_true", help="leave out the whole commands")
    args = parser.parse_args()
    gpu = args.device == "cuda"
    ours = rows(RESIDUA, "bench", "--only", "network", "--device", args.device)
    peer = rows(sys.executable, args.peer, "--device", "cuda" if gpu else "cpu", *["--compile"] * args.compile)
    print(f"{'':52}{'Residua':>10}{'against':>11}{'ratio':>10}{'target':>7}")
    for batch in 100, 1024:
        key = "train-step", batch
        show(f"training step, batch {batch:,}", ours[key], peer[key], 2 if gpu else 2.5)
    show("scoring 500,000 cells", ours["score-500k", None], peer["score-500k", None], 2)
    if not gpu and not args.network_only:
        whole_commands(peer)


if __name__ == "__main__":
    main()
