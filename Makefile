PYTHON ?= python3
UV ?= uv
VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# Without bytecode files, every worker and every program that a test starts compiles all it imports.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest
LOCK := $(UV) pip compile --quiet --universal --generate-hashes --python-version 3.11 \
	--custom-compile-command "make lock"

# These reach the commands through the environment, so the shell never reads them as code.
unexport PORT CONFIG FILE
export TOWER_PORT := $(value PORT)
export TOWER_CONFIG := $(value CONFIG)
export TOWER_FILE := $(value FILE)
WITH_FILE := $${TOWER_FILE:+-- "$$TOWER_FILE"}
WITH_PORT := $${TOWER_PORT:+"--port=$$TOWER_PORT"}
WITH_CONFIG := $${TOWER_CONFIG:+"--config=$$TOWER_CONFIG"}

.DEFAULT_GOAL := help
.PHONY: help setup play flash live doctor pull dev repl test lint types format snapshots diagrams lock clean
.PHONY: backup restore reset
.PHONY: quick pytest micropython32 soak bench tables pictures enclosure templates card site

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / {printf "  make %-14s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

setup: $(VENV)/ready ## Build .venv, with the refusal-tower command in it

play: setup ## Play in the browser (options: ARGS="--build pips --port 8080")
	@$(BIN)/refusal-tower play $(ARGS)

flash: setup ## Put the tower on a board (options: PORT=/dev/ttyUSB0 CONFIG= ARGS="--build matrix")
	@$(BIN)/refusal-tower flash $(WITH_PORT) $(WITH_CONFIG) $(ARGS)

live: setup ## Play on a flashed board from the browser, whatever is wired to it (option: PORT=)
	@$(BIN)/refusal-tower live $(WITH_PORT) $(ARGS)

doctor: setup ## Report on the board (options: PORT= ARGS=--bench)
	@$(BIN)/refusal-tower doctor $(WITH_PORT) $(ARGS)

pull: setup ## Fetch the tab, the standings and the finished matches (options: PORT= ARGS=folder)
	@$(BIN)/refusal-tower pull $(WITH_PORT) $(ARGS)

backup: setup ## Save all that a tower holds to one file (options: PORT= FILE=)
	@$(BIN)/refusal-tower backup $(WITH_PORT) $(WITH_FILE)

restore: setup ## Put the backup FILE=bar.backup on a tower (options: PORT= ARGS=--yes)
	@$(BIN)/refusal-tower restore $(WITH_PORT) $(ARGS) $(WITH_FILE)

reset: setup ## Wipe a tower to new, after saving a backup (options: PORT= FILE= ARGS=--yes)
	@$(BIN)/refusal-tower reset $(WITH_PORT) $(ARGS) $(WITH_FILE)

dev: setup ## Run this checkout on a board without flashing it (options: PORT= CONFIG=)
	@$(BIN)/refusal-tower dev $(WITH_PORT) $(WITH_CONFIG)

repl: setup ## Open the board's console (option: PORT=)
	@$(BIN)/refusal-tower repl $(WITH_PORT)

test: lint ## Run lint, types and every test (options for pytest: ARGS="-k boss")
	@$(MAKE) --no-print-directory -j2 pytest types

pytest: setup
	$(PYTEST) -n auto --dist loadfile --no-loadscope-reorder $(ARGS)

quick: setup ## Run the engine's and the firmware's quick tests, between edits
	$(PYTEST) -q -n logical --dist worksteal -m "not slow" tests/engine tests/firmware $(ARGS)

soak: setup ## Play through power cuts on real MicroPython (options: ARGS="--matches 1000")
	@$(BIN)/refusal-tower soak $(ARGS)

bench: setup ## Measure speed and memory against the budgets
	@$(BIN)/refusal-tower bench $(ARGS)

micropython32: setup ## Put a 32-bit MicroPython in .venv, for soak and bench (needs Debian)
	@.ci/micropython32

lint: setup ## Check style and layout with ruff
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .

types: setup ## Check types with mypy, device code against the MicroPython stubs
	$(BIN)/mypy
	$(BIN)/mypy --config-file mypy-device.ini

format: setup ## Fix what ruff can fix
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

snapshots: setup ## Record the LED and screen snapshots again
	RECORD_SNAPSHOTS=1 $(BIN)/pytest -q tests/firmware/outputs/test_snapshots.py

tables: setup ## Work out the bots' tables again (a few minutes)
	$(BIN)/python -m host_tools.generate.tables

pictures: setup ## Make the manual's pictures again, from the firmware's frames (needs Chromium)
	$(BIN)/python -m host_tools.generate.gallery

diagrams: setup ## Draw the wiring diagrams again
	$(BIN)/python -m host_tools.generate.wiring

enclosure: setup ## Export, check and draw the enclosure (needs OpenSCAD; ARGS="--set panel=66")
	@$(BIN)/python -m host_tools.generate.enclosure $(ARGS)

templates: setup ## Draw the 1:1 templates for card or wood again (needs OpenSCAD)
	@$(BIN)/python -m host_tools.generate.paper templates $(ARGS)

card: setup ## Draw the table card again
	@$(BIN)/python -m host_tools.generate.paper card $(ARGS)

site: setup ## Build the static site that plays and installs a tower (needs npm; ARGS="--no-images --no-stl")
	@$(BIN)/python -m host_tools.generate.site $(ARGS)

lock: ## Pin the dependencies in pyproject.toml again (needs uv; ARGS=--upgrade for the newest)
	@command -v $(UV) >/dev/null || { echo "make lock needs uv: pipx install uv" >&2; exit 1; }
	$(LOCK) $(ARGS) pyproject.toml --group dev --group build -o requirements/host.txt
	$(LOCK) $(ARGS) --group stubs -o requirements/stubs.txt

clean: ## Remove .venv and the caches
	rm -rf $(VENV) .mypy_cache .pytest_cache .ruff_cache build dist site
	find . -name __pycache__ -type d -prune -exec rm -rf {} +

# An environment works only in the place where it was made, and only while its Python is there.
WHERE := cd $(VENV) && pwd -P
BROKEN := $(shell test ! -s $(VENV)/ready || \
	{ test -x $(BIN)/python && test "$$($(WHERE))" = "$$(cat $(VENV)/ready)"; } || echo broken)
.PHONY: broken

# The stamp holds that place. It is written last, so a set-up that was cut short is done again.
$(VENV)/ready: pyproject.toml requirements/host.txt requirements/stubs.txt $(BROKEN)
	@command -v $(PYTHON) >/dev/null || { \
		echo "There is no '$(PYTHON)' here. Install Python 3.11 or later." >&2; exit 1; }
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
		echo "Python 3.11 or later is needed, and '$(PYTHON)' is $$($(PYTHON) -V 2>&1)." >&2; \
		echo "Name a newer one: make setup PYTHON=python3.12" >&2; exit 1; }
	@$(PYTHON) -c 'import ensurepip, venv' 2>/dev/null || { \
		echo "'$(PYTHON)' has no venv module. On Debian or Ubuntu: sudo apt install python3-venv" >&2; \
		exit 1; }
	@echo "Setting up $(VENV). The first time takes about a minute."
	@test -z "$(BROKEN)" && $(BIN)/python -m pip --version >/dev/null 2>&1 || \
		$(PYTHON) -m venv --clear $(VENV)
	@$(PIP) --require-hashes -r requirements/host.txt
	@$(PIP) --require-hashes -r requirements/stubs.txt --upgrade --target $(VENV)/typings
	@$(PIP) --no-deps --no-build-isolation --editable .
	@($(WHERE)) >$@
