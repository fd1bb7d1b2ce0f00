PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: lab quick test lint bench notebooks screenshot binder-check lowest-check site-test hub-test pins

lab: $(VENV)/.run
	$(BIN)/chicago-teach open . $(ARGS)

# By file, because a notebook's cells share one kernel. conftest.py chooses the order.
PARALLEL := $(BIN)/python -m pytest -n auto --dist loadfile --no-loadscope-reorder

quick: $(VENV)/.dev
	$(PARALLEL) -q -m "not slow" $(ARGS)

# Without npm, the tests of the site and the hub skip.
TOOLS := $(VENV)/tools
test: $(VENV)/.dev $(if $(shell command -v npm),$(TOOLS)/.wheel)
	$(if $(ARGS),$(BIN)/python -m pytest $(ARGS),$(PARALLEL) --durations 20)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.dev
	$(BIN)/python -m benchmarks $(ARGS)

notebooks: $(VENV)/.dev
	$(BIN)/python -m scripts.build_notebooks $(ARGS)

# The README's picture.
screenshot: $(VENV)/.dev
	$(BIN)/python -m scripts.screenshot

# Installs binder/ on top of repo2docker's base packages, and runs a lesson. It builds no image.
binder-check: $(VENV)/.dev
	PYTHON=$(PYTHON) BIN=$(BIN) bash scripts/check_binder.sh

# Runs a lesson, every widget and an app on the lowest versions that pyproject.toml allows.
lowest-check: $(VENV)/.dev
	BIN=$(BIN) bash scripts/check_lowest.sh

# Only the static site, played with no network, or only a live class on a real JupyterHub.
site-test hub-test: %-test: $(VENV)/.dev $(TOOLS)/.wheel
	REQUIRE_BROWSER=1 $(BIN)/python -m pytest tests/browser/test_$*.py $(ARGS)

# An installed wheel builds the site and serves the hub's users, as a school's would.
TOOLS_PIP := $(TOOLS)/bin/python -m pip install --quiet --no-compile
# Plain `notebooks` would name the target that rebuilds them.
PACKED := $(shell find chicago_teach binder notebooks/. lessons docs \( -name '.?*' -o -name '_*' \) -type d -prune -o ! -name '* *' -print)
$(TOOLS)/.wheel: $(TOOLS)/.ready $(PACKED)
	$(TOOLS_PIP) --no-deps --force-reinstall .
	touch $@

$(TOOLS)/.ready: binder/pins.txt pyproject.toml scripts/offline_pyodide.py
	$(PYTHON) -m venv --clear $(TOOLS)
	$(TOOLS_PIP) -c binder/pins.txt '.[site]' jupyterhub==6.1.1
	npm install --silent --global --prefix $(TOOLS) configurable-http-proxy@5.3.0
	$(TOOLS)/bin/python scripts/offline_pyodide.py $(TOOLS)/pyodide
	touch $@

# Needs uv. ARGS=--upgrade moves every pin to its newest version.
COMPILE := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
pins:
	$(COMPILE) $(ARGS) pyproject.toml --group binder -o binder/pins.txt
	$(COMPILE) $(ARGS) --group dev -c binder/pins.txt -o requirements-dev.txt

# Installing copies the apps' template and the extension, so a change calls for another install.
# The environment is made only once: made again by a different Python, it would be half of each.
COPIED := $(wildcard chicago_teach/publish/apps/template/* chicago_teach/publish/lab/extension/*)
$(VENV)/.run: binder/pins.txt pyproject.toml $(COPIED)
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
	"The course needs Python 3.11 or later. Name one like this: make PYTHON=python3.12 lab")'
	$(BIN)/python -c "import pip" 2>/dev/null || $(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet -c binder/pins.txt -e .
	touch $@

$(VENV)/.dev: $(VENV)/.run requirements-dev.txt
	$(BIN)/python -m pip install --quiet --no-compile -r requirements-dev.txt
	touch $@
