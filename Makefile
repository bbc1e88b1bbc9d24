# make run     set up, and serve. ARGS="--lan" passes options on.
# make test    set up, and run every check
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
NPM := $(BIN)/python scripts/client.py

.PHONY: run test lint client tools schema

run: client
	$(BIN)/hanpan serve $(ARGS)

test: lint tools
	$(NPM) test
	$(BIN)/python -m pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal $(ARGS)

lint: schema
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(NPM) run check

schema: .venv/dev
	$(NPM) run wire

client: .venv/base
	$(NPM)

tools: .venv/dev
	scripts/test-tools.sh

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Hanpan needs Python 3.11 or newer. Name one with: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/base: pyproject.toml | $(BIN)/python
	@echo "Setting up in .venv. The first time takes a minute or two."
	$(PIP) --editable .
	@touch $@

.venv/dev: pyproject.toml | $(BIN)/python
	$(PIP) --no-compile --editable '.[dev]' $(ALSO)
	@touch .venv/base $@
