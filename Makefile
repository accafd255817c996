# The first Python on the PATH that is new enough. `make PYTHON=...` picks another.
PYTHON ?= $(shell for p in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$p -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$p && break; done)
BIN := .venv/bin

.PHONY: run test test-slow lint messages manual bench screenshots

run: .venv/installed-run
	$(BIN)/tqt serve $(ARGS)

test: MARKS := not slow
test-slow: MARKS := slow
test test-slow: .venv/installed-test
	@$(BIN)/python -m compileall -q tqt campaigns adventures
	$(BIN)/pytest -n auto --dist worksteal -m '$(MARKS)' $(ARGS)

lint: export TQT_DATA := .venv/lint-data
lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/djlint templates --lint
	npx --yes @biomejs/biome@2.2.4 lint --error-on-warnings
	$(BIN)/python manage.py makemigrations --check --dry-run

messages: .venv/installed-test
	@$(BIN)/python -m tqt.devtools.catalogues

manual: export TQT_DATA := .venv/lint-data
manual: .venv/installed-test
	@$(BIN)/python -m tqt.devtools.manual

bench: .venv/installed-test
	@$(BIN)/python -m tests.bench $(ARGS)

screenshots: .venv/installed-test
	$(BIN)/python -m tests.browser.screenshots

$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "tqt needs Python 3.11 or newer: https://www.python.org/downloads/"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/installed-run: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@
