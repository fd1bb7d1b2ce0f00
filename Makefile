PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: lab test lint bench notebooks screenshot binder-check pins

lab: $(VENV)/.run
	$(BIN)/chicago-teach open . $(ARGS)

test: $(VENV)/.dev
	$(BIN)/python -m pytest $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.dev
	$(BIN)/python -m benchmarks $(ARGS)

notebooks: $(VENV)/.dev
	$(BIN)/python -m scripts.build_notebooks $(ARGS)

screenshot: $(VENV)/.dev
	$(BIN)/python -m scripts.screenshot

binder-check: $(VENV)/.dev
	PYTHON=$(PYTHON) BIN=$(BIN) bash scripts/check_binder.sh

# Needs uv. ARGS=--upgrade moves every pin to its newest version.
COMPILE := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
pins:
	$(COMPILE) $(ARGS) pyproject.toml -o binder/pins.txt
	$(COMPILE) $(ARGS) --group dev -c binder/pins.txt -o requirements-dev.txt

$(VENV)/.run: binder/pins.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
	"The course needs Python 3.11 or later. Name one like this: make PYTHON=python3.12 lab")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet -r binder/pins.txt -e .
	touch $@

$(VENV)/.dev: $(VENV)/.run requirements-dev.txt
	$(BIN)/python -m pip install --quiet -r requirements-dev.txt
	touch $@
