# Each target sets up what it needs in .venv. Choose a Python with: make test PYTHON=python3.13
PYTHON ?= python3
BIN := .venv/bin
PINS := requirements.txt requirements-dev.txt

.PHONY: run demo test browser-test benchmarks messages

run: .venv/has-core
	$(BIN)/hitblow run

demo: .venv/has-demo
	$(BIN)/hitblow demo

# More workers than cores, since many tests wait. The two plugins are unused, and slow to load.
test: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -q -n 5 --dist worksteal -p no:simcord -p no:hypothesispytest

browser-test: .venv/has-dev
	$(BIN)/pytest -q -m browser

benchmarks: .venv/has-dev
	for name in moves bluff riddles skill review load chaos storage syncing migration; do $(BIN)/python -m benchmarks.$$name || exit; done

# Bring each catalogue in line with the sentences in the source.
messages: .venv/has-dev
	$(BIN)/pybabel -q extract -k plural:1,2 --no-location --project hitblow -o .venv/all.pot bot cogs hitblow
	for po in hitblow/text/locales/*.po; do $(BIN)/pybabel -q update -i .venv/all.pot -o $$po \
		-l $$(basename $$po .po | tr - _) --no-wrap --no-fuzzy-matching --ignore-obsolete \
		--ignore-pot-creation-date || exit; done
	$(BIN)/python -m tests.support.write_formats

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/has-%: pyproject.toml $(PINS) | $(BIN)/pip
	$(BIN)/pip install -q $(PINS:%=-c %) -e ".$(if $(filter core,$*),,[$*])"
	touch $@
