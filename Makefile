PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: run demo voice test check test-platforms test-slow test-postgres test-openedx test-voice docs lock

run: $(VENV)/installed  ## Practise a conversation in this terminal
	@$(BIN)/saywell practice

demo: $(VENV)/installed  ## Mark a throwaway sample class in the web console
	@$(BIN)/saywell web --demo

voice: $(VENV)/installed-voice  ## Add voice messages, and download their models
	@$(BIN)/saywell voice

test: $(VENV)/installed-dev  ## The quick suite: no key, no token, no network
	$(BIN)/pytest -q -n auto --dist worksteal

check: $(VENV)/installed-dev  ## Formatting, lint, types and import rules
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test-platforms: $(VENV)/installed-dev  ## The journeys again, through the Discord and Slack SDKs
	$(BIN)/pytest -q -n auto -m "platforms and not postgres"

SUITES ?= wheel or browser or faults or embedded
test-slow: $(VENV)/installed-dev  ## The marked suites; pick some with SUITES=browser
	$(BIN)/pytest -q -m "($(SUITES)) and not postgres"

# Debian's pg_virtualenv starts a throwaway server on loopback. Set PGHOST to use one of your own.
test-postgres: $(VENV)/installed-dev  ## The store, the journeys and the workers, on PostgreSQL
	$(if $(PGHOST),,pg_virtualenv -t) $(BIN)/pytest -q -n auto -m postgres

test-openedx: $(VENV)/installed-dev .venv-openedx/installed  ## LTI, against Open edX's platform code
	$(BIN)/pytest -q -m openedx

test-voice: $(VENV)/installed-dev  ## Hearing and speaking, with the real models
	$(BIN)/pytest -q -m "voice and not postgres"

docs: $(VENV)/installed-dev  ## Rewrite the pages that are made from the code
	$(BIN)/python -m tests.generated_docs

lock:  ## Pin the dependencies anew; needs uv
	uv pip compile -q pyproject.toml --universal --python-version 3.11 --no-header --no-annotate -o requirements.txt
	uv pip compile -q pyproject.toml --universal --python-version 3.11 --no-header --no-annotate --extra voice -c requirements.txt -o requirements-voice.txt
	uv pip compile -q pyproject.toml --universal --python-version 3.11 --no-header --no-annotate --extra voice --extra dev -c requirements-voice.txt -o requirements-dev.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Saywell needs Python 3.11 or newer. Name one like this: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml requirements.txt | $(BIN)/python
	@echo "Installing Saywell into $(VENV). This takes a minute or two, once."
	@$(BIN)/python -m pip install -q --disable-pip-version-check -r requirements.txt -e . </dev/null
	@touch $@

$(VENV)/installed-voice: requirements-voice.txt $(VENV)/installed
	$(BIN)/python -m pip install -q --disable-pip-version-check -r $<
	@touch $@

$(VENV)/installed-dev: requirements-dev.txt $(VENV)/installed
	$(BIN)/python -m pip install -q --disable-pip-version-check -r requirements-dev.txt
	@touch $@

# Open edX's code is AGPL, so it has an environment of its own and runs as a separate process.
.venv-openedx/installed: tests/lti/openedx/requirements.txt | $(BIN)/python
	$(BIN)/python -m venv $(@D)
	$(@D)/bin/python -m pip install -q --disable-pip-version-check -r $<
	@touch $@
