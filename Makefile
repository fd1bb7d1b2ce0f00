PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: lab quick test lint bench notebooks screenshot binder-check lowest-check site-test hub-test pins

lab: $(VENV)/.run
	$(BIN)/chicago-teach open . $(ARGS)

# By file, because a notebook's cells share one kernel.
PARALLEL := $(BIN)/python -m pytest -n auto --dist loadfile

quick: $(VENV)/.dev
	$(PARALLEL) -q -m "not slow" $(ARGS)

# One browser test keeps two cores busy by itself, so those run one at a time.
test: $(VENV)/.dev
ifdef ARGS
	$(BIN)/python -m pytest $(ARGS)
else
	$(PARALLEL) -m "not browser"
	$(BIN)/python -m pytest -m browser
endif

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

lowest-check: $(VENV)/.dev
	BIN=$(BIN) bash scripts/check_lowest.sh

# Needs npm. The site is built by an installed wheel, in an environment of its own.
SITE_TOOLS := build/site-tools
site-test: $(VENV)/.dev $(SITE_TOOLS)/.ready
	$(SITE_TOOLS)/bin/python -m pip install --quiet --no-deps --force-reinstall .
	SITE_TOOLS=$(SITE_TOOLS) REQUIRE_BROWSER=1 $(BIN)/python -m pytest tests/browser/test_site.py $(ARGS)

$(SITE_TOOLS)/.ready: binder/pins.txt pyproject.toml scripts/offline_pyodide.py
	$(PYTHON) -m venv --clear $(SITE_TOOLS)
	$(SITE_TOOLS)/bin/python -m pip install --quiet -c binder/pins.txt '.[site]'
	$(SITE_TOOLS)/bin/python scripts/offline_pyodide.py $(SITE_TOOLS)/pyodide
	touch $@

# Needs npm, for the hub's proxy. Each user's server runs an installed wheel, as a school's would.
HUB_TOOLS := build/hub-tools
hub-test: $(VENV)/.dev $(HUB_TOOLS)/.ready
	$(HUB_TOOLS)/bin/python -m pip install --quiet -c binder/pins.txt .
	HUB_TOOLS=$(HUB_TOOLS) REQUIRE_BROWSER=1 $(BIN)/python -m pytest tests/browser/test_hub.py $(ARGS)

$(HUB_TOOLS)/.ready: binder/pins.txt
	$(PYTHON) -m venv --clear $(HUB_TOOLS)
	$(HUB_TOOLS)/bin/python -m pip install --quiet -c binder/pins.txt jupyterhub==6.1.1
	npm install --silent --global --prefix $(HUB_TOOLS) configurable-http-proxy@5.3.0
	touch $@

# Needs uv. ARGS=--upgrade moves every pin to its newest version.
COMPILE := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
pins:
	$(COMPILE) $(ARGS) pyproject.toml --group binder -o binder/pins.txt
	$(COMPILE) $(ARGS) --group dev -c binder/pins.txt -o requirements-dev.txt

# Installing copies the apps' template and the extension, so a change calls for another install.
COPIED := $(wildcard chicago_teach/publish/apps/template/* chicago_teach/publish/lab/extension/*)
$(VENV)/.run: binder/pins.txt pyproject.toml $(COPIED)
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
	"The course needs Python 3.11 or later. Name one like this: make PYTHON=python3.12 lab")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet -c binder/pins.txt -e .
	touch $@

$(VENV)/.dev: $(VENV)/.run requirements-dev.txt
	$(BIN)/python -m pip install --quiet -r requirements-dev.txt
	touch $@
