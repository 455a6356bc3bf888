"""The schema as committed, and as released."""

import json
import subprocess
from hashlib import sha256
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
COMMITTED = ROOT / "docs/openapi.yaml"
#: Each file is named by its digest, so none can be rewritten unnoticed. A release adds one and replaces none.
RELEASED = Path(__file__).with_name("released")


def read_yaml(text):
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def name_of(content):
    return sha256(content).hexdigest()[:16] + ".json"


def released():
    """By name: every release, and what is on the main branch upstream if this is a clone."""
    schemas = {path.name: json.loads(path.read_bytes()) for path in RELEASED.glob("*.json")}
    if (ROOT / ".git").exists():
        shown = subprocess.run(["git", "show", "origin/main:docs/openapi.yaml"], cwd=ROOT, capture_output=True)
        if shown.returncode == 0:
            schemas["origin/main"] = read_yaml(shown.stdout)
    return schemas
