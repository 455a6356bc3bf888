"""`make fuzz`: run atheris on each reader. An input that breaks one is saved under found/, for the tests to replay."""

import subprocess
import sys
import tempfile
from pathlib import Path

import atheris
import click

with atheris.instrument_imports(include=["games", "tournaments"]):
    from tests.fuzz.readers import READERS

FOUND = Path(__file__).with_name("found")
WORDS = ["null", "true", "[]", "{}", "-1", "1e999", "NaN", "9" * 30, r"\\ud800", r"\\u0000", "0001-01-01", "+23:59"]


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(READERS)))
@click.option("--seconds", default=60, help="For each reader.")
@click.option("--corpus", hidden=True)
def main(names, seconds, corpus):
    if corpus:
        fuzz(names[0], seconds, Path(corpus))
    # A process for each, since libFuzzer never returns.
    for name in names or READERS:
        with tempfile.TemporaryDirectory() as folder:
            command = [sys.executable, "-m", "tests.fuzz", name, f"--seconds={seconds}", f"--corpus={folder}"]
            if status := subprocess.call(command):
                sys.exit(status)


def fuzz(name, seconds, corpus):
    reader, samples = READERS[name]
    for number, sample in enumerate(samples):
        (corpus / str(number)).write_bytes(sample)
    (corpus / "words").write_text("".join(f'"{word}"\n' for word in WORDS))
    FOUND.mkdir(exist_ok=True)
    options = [
        f"-max_total_time={seconds}",
        "-timeout=20",
        f"-dict={corpus}/words",
        f"-artifact_prefix={FOUND}/{name}-",
    ]
    atheris.Setup([sys.argv[0], str(corpus), *options], reader)
    atheris.Fuzz()


main()
