"""The long fault run: round after round on one server of each kind. FAULT_MINUTES and FAULT_SEED steer it."""

import os
import secrets
import sys
import time
from collections import Counter

from rich.progress import Progress

from tests.system.faults import audit, services
from tests.system.faults.rounds import play_round
from tests.system.faults.stage import KINDS, staged


def endure(kind, seed, seconds, bar):
    """Whole rounds, until the time is up or one has findings. Returns those."""
    began, task, totals = time.monotonic(), bar.add_task(kind, total=seconds), Counter()

    def survived(fault):
        totals["faults"] += 1
        bar.update(task, completed=time.monotonic() - began)
        print(f"{kind}, {time.monotonic() - began:4.0f} s: {fault.__name__.replace('_', ' ')}", flush=True)

    with staged(kind) as stage:
        while True:
            totals["rounds"] += 1
            evidence = play_round(stage, f"{seed}-{totals['rounds']}", survived)
            totals.update(audit.tally(evidence))
            findings = [finding for check in audit.CHECKS for finding in check(evidence)]
            if findings or time.monotonic() - began > seconds:
                print(f"{kind}: " + ", ".join(f"{what} {total:,}" for what, total in totals.items()))
                return findings


def main():
    if sys.platform != "linux" or not (services.are_installed() and services.rabbitmq_program()):
        sys.exit("The fault run needs Linux, and the programs initdb, postgres, redis-server and rabbitmq-server.")
    seed, minutes = os.environ.get("FAULT_SEED") or secrets.token_hex(3), os.environ.get("FAULT_MINUTES") or "15"
    if not minutes.isdecimal():
        sys.exit(f"FAULT_MINUTES must be a whole number, not {minutes!r}.")
    print(f"FAULT_SEED={seed} FAULT_MINUTES={minutes}")
    with Progress() as bar:
        findings = [finding for kind in KINDS for finding in endure(kind, seed, 60 * int(minutes) / len(KINDS), bar)]
    if findings:
        sys.exit("\n".join(findings))
    print("Every check passed in every round.")


if __name__ == "__main__":
    main()
