"""`python -m tests.benchmarks [NAME]...` runs the named benchmarks, or all, each in a process of its own.

A benchmark is a module here that runs as a script. The others are helpers.
"""

import argparse
import subprocess
import sys
from pathlib import Path

from rich.console import Console


def main():
    scripts = (path for path in Path(__file__).parent.glob("[!_]*.py") if b'"__main__"' in path.read_bytes())
    known = sorted(path.stem for path in scripts)
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument("names", nargs="*", default=known, metavar="NAME", help=", ".join(known))
    names = parser.parse_args().names
    if unknown := set(names) - set(known):
        parser.error(f"there is no {', '.join(sorted(unknown))}. Choose from {', '.join(known)}")
    failed = []
    for number, name in enumerate(names, 1):
        Console().rule(f"{name} ({number} of {len(names)})")
        if subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"]).returncode:
            failed.append(name)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
