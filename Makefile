PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test test-slow lint lint-js pictures fuzz

run: .venv/.with-run
	@$(BIN)/sumhill run

test: .venv/.with-dev
	$(BIN)/pytest -q -n auto --dist worksteal -m 'not slow and not webkit'

# All that `test` leaves out.
test-slow: .venv/.with-dev node_modules/.installed
	$(BIN)/pytest -q -n auto --dist worksteal -m slow
	$(BIN)/pytest -q -m webkit tests/adapters/web

lint: .venv/.with-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The pages' scripts. `npx biome check --write` formats them.
lint-js: node_modules/.installed
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc

# One target for each module in benchmarks/: bench-links, bench-render and so on.
bench-%: .venv/.with-bench
	@$(BIN)/python -m benchmarks.$*

bench-family bench-browser: .venv/.with-dev  # they borrow the adapters' test rigs

pictures: .venv/.with-run
	$(BIN)/python -m benchmarks.pictures

FUZZ_SECONDS ?= 60
fuzz: .venv/.with-fuzz
	$(BIN)/python -m tests.fuzz_reader -max_total_time=$(FUZZ_SECONDS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Sumhill needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

# A stamp for each set of dependencies, so that each is installed once.
.PRECIOUS: .venv/.with-%
.venv/.with-%: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv ..." >&2
	@$(INSTALL) -e '.$(if $(filter run,$*),,[$*])'
	@touch $@

node_modules/.installed: package.json package-lock.json
	npm ci --no-audit --no-fund
	@touch $@
