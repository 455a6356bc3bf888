# Each target installs what it needs into .venv. Pass options as in: make run ARGS="--port 8080"
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run test test-all lint bench faults schema fuzz pins

run: .venv/has-vegas
	@exec $(BIN)/vegas serve $(ARGS)

# A file's tests stay in one process, where they share its fixtures, and the files start in their order.
PYTEST := env -u PYTHONDONTWRITEBYTECODE $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder

test: .venv/has-test
	$(PYTEST) -m "not slow" --ignore tests/system/browser --timeout 120 $(ARGS)

test-all: .venv/has-dev
	$(PYTEST) $(ARGS)

lint: .venv/has-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports
	$(BIN)/mypy
	$(BIN)/python manage.py makemigrations --check --dry-run

bench: export DATABASE_URL ?= postgres://127.0.0.1/postgres
bench: .venv/has-dev .venv/has-bench
	$(BIN)/python -m tests.benchmarks $(ARGS)

faults: .venv/has-dev
	$(BIN)/python -m tests.system.faults

schema: .venv/has-dev
	$(BIN)/python -m tests.contract $(ARGS)

fuzz: .venv/has-fuzz
	$(BIN)/python -m tests.fuzz $(ARGS)

# Keeps the versions already pinned, unless ARGS=--upgrade.
pins: .venv/has-pins
	$(BIN)/uv pip compile pyproject.toml --group dev --group bench --group ci --group fuzz --universal --python-version 3.11 \
		--no-annotate --custom-compile-command "make pins" --quiet --output-file constraints.txt $(ARGS)

lint: export DJANGO_SETTINGS_MODULE = tests.settings

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Vegas needs Python 3.11 or later. Name one, as in: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/has-vegas: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing into .venv, which takes a minute the first time."
	@$(INSTALL) --editable .
	@touch $@

.venv/has-%: .venv/has-vegas
	@echo "Installing the $* tools into .venv."
	@$(INSTALL) "pip>=25.1"
	@$(INSTALL) --group $*
	@touch $@
