# make run     set up, and serve. ARGS="--lan" passes options on.
# make test    set up, and run the checks
# make test-slow  run the long tests that `make test` leaves out. Do so before a release.
# make site    write the static site to dist/site, and as dist/hanpan-site.zip
# make kernels rebuild the compiled module after changing a kernel
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
NPM := $(BIN)/python scripts/client.py

MAKEFLAGS += --jobs=2
# The tests start Python hundreds of times, and would compile every import each time.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-slow site check-python check-web test-web schema client tools kernels

run: client
	$(BIN)/hanpan serve $(ARGS)

# Browser tests mostly wait, so three workers suit even two cores.
test: tools check-web check-python test-web
	scripts/test-tools.sh browser
	scripts/test-tools.sh actionlint
	$(BIN)/python -m pytest --numprocesses=3 --dist=worksteal -m "not slow" $(ARGS)

test-slow: tools client schema
	scripts/test-tools.sh browser
	$(BIN)/python -m pytest --numprocesses=3 -m slow $(ARGS)

site: client
	rm -rf dist/site dist/hanpan-site.zip
	$(BIN)/hanpan export site dist/site
	cd dist/site && ../../$(BIN)/python -m zipfile --create ../hanpan-site.zip *

check-python: .venv/dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

check-web: schema
	$(NPM) run check

test-web: schema
	$(NPM) test

schema: .venv/dev
	$(NPM) run wire

# After `schema`, if that is wanted too: it builds the client, and two builds at once would collide.
client: .venv/base $(filter schema,$(MAKECMDGOALS))
	$(NPM)

kernels: .venv/kernels
	$(BIN)/python -m hanpan.kernels.build

tools:
	scripts/test-tools.sh packages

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

.venv/kernels: pyproject.toml | $(BIN)/python
	$(PIP) --editable '.[kernels]'
	@touch .venv/base $@
