# Each target first installs what it lacks into .venv. docs/install.md has the steps without make.
PYTHON ?= $(shell command -v python3.11 || echo python3)
BIN := .venv/bin
# A process for each core, with one thread each, is much faster than threads that wait for a browser.
PYTEST := OMP_NUM_THREADS=1 NUMBA_NUM_THREADS=1 $(BIN)/python -m pytest -n logical --maxprocesses 4 --dist loadfile

.PHONY: run test test-full lint browser

run: .venv/installed
	$(BIN)/htr serve

test: .venv/installed-dev browser
	$(PYTEST)

test-full: .venv/installed-dev browser
	HTR_FULL_TESTS=1 $(PYTEST)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

browser: .venv/installed-dev
	@sh .ci/install-browser $(BIN)/python

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("HTR needs Python 3.11 or newer. Name one with: make PYTHON=/path/to/python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed: requirements.txt pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install -r requirements.txt
	$(BIN)/python -m pip install --no-deps --no-build-isolation --editable .
	touch $@

.venv/installed-dev: requirements-dev.txt .venv/installed
	$(BIN)/python -m pip install -r requirements-dev.txt
	touch $@
