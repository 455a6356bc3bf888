"""The solver beside the exhaustive search in C, and against every outside vector.

Run as `python -m tests.benchmarks.par`. Times are CPU time on one core. The solver's include
tidying each line and replaying it; the baseline finds no line. Neither includes compiling.
"""

import json
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from games.klondike import Deal, Position, read_deal, read_rules
from games.solver import solve

SHARED = Path(__file__).parents[3] / "shared"
BASELINE = SHARED / "tools" / "par_baseline.c"
DEALS = [Deal.from_pysol(number) for number in range(1, 301)]


def run_baseline():
    """Each deal's par, whether it is proved, its positions and its seconds."""
    deals = "".join(f"{deal.pysol} {deal.layout.text}\n" for deal in DEALS)
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "baseline")
        subprocess.run(["gcc", "-O2", "-march=native", BASELINE, "-o", program], check=True)
        output = subprocess.run([program], input=deals, capture_output=True, text=True, check=True).stdout
    rows = map(str.split, output.splitlines())
    return [(int(par), proof == "exact", int(positions), float(ms) / 1000) for _, par, proof, positions, ms in rows]


def compare_speed():
    began = time.process_time()
    solutions = [solve(Position(deal.layout)) for deal in DEALS]
    seconds = time.process_time() - began
    proved, positions = sum(s.exact for s in solutions), sum(s.positions for s in solutions)
    print(f"solver:   {seconds:.2f} s, {positions:,} positions, {proved} of {len(DEALS)} proved")
    if not (BASELINE.exists() and shutil.which("gcc")):
        print(f"baseline: not measured, since that needs gcc and {BASELINE}")
        return True

    pars, proofs, counts, times = zip(*run_baseline(), strict=True)
    print(f"baseline: {sum(times):.2f} s, {sum(counts):,} positions, {sum(proofs)} of {len(DEALS)} proved")
    differences = sum(
        (solution.exact and solution.cards < par) or (proof and par < solution.cards)
        for solution, par, proof in zip(solutions, pars, proofs, strict=True)
    )
    print(f"speed:    {sum(times) / seconds:.1f} times the baseline's (target 2), {differences} contradictions")
    return seconds <= sum(times) and not differences


def check_vectors(name, agrees, share_to_prove):
    path = SHARED / "vectors" / name
    if not path.exists():
        print(f"{name}: not checked, since {path} is absent")
        return True
    vectors = [json.loads(line) for line in path.read_text().splitlines()]
    solutions = [solve(Position(read_deal(v["deal"]).layout, read_rules(v["rules"]))) for v in vectors]
    verdicts = [agrees(vector, s.cards) for vector, s in zip(vectors, solutions, strict=True) if s.exact]
    print(f"{name}: {len(verdicts)} of {len(vectors)} proved, {verdicts.count(False)} contradictions")
    return all(verdicts) and len(verdicts) >= share_to_prove * len(vectors)


def main():
    solve(Position(DEALS[0].layout))
    results = [
        compare_speed(),
        check_vectors("par.jsonl", lambda vector, cards: cards == vector["par"], 1),
        check_vectors("winnable.jsonl", lambda vector, cards: (cards == 52) == vector["winnable"], 0.9),
    ]
    kilobytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // (1024 if sys.platform == "darwin" else 1)
    print(f"memory:   {kilobytes / 1024:.0f} MB at most, process included (limit 512)")
    return all(results) and kilobytes <= 512 * 1024


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
