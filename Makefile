# `make run` plays and `make test` checks everything. Each does its own set-up.

BIN := .venv/bin
PAGE := src/upcard/page/index.html
SOLVER := src/upcard/solver/built/.done
SOLVER_SOURCES := $(shell find src/upcard/solver -name '*.py')
# With web's folders, whose dates change when a file is removed.
PAGE_SOURCES := $(shell find web src/upcard/engine src/upcard/records -mindepth 1 \
	\( -name node_modules -o -name __pycache__ \) -prune -o \( -type f -o -path 'web/*' \) -print)

# Without bytecode, each process that a test starts compiles its libraries again.
unexport PYTHONDONTWRITEBYTECODE

# The last release, which the benchmarks and `make upgrade` compare with.
RELEASED := 06daf06
BASELINE := .build-cache/$(RELEASED)/src/upcard/page

.PHONY: run test sweep test-web test-python browsers upgrade bench deals train lint page solver wheel lock tools chromium
.DELETE_ON_ERROR:

# Two jobs, so that pip and npm install side by side.
run:
	@$(MAKE) --no-print-directory --jobs=2 page
	$(BIN)/upcard $(ARGS)

# Three processes even on two cores, since the browser tests spend much of their time waiting.
test:
	@$(MAKE) --no-print-directory --jobs=2 .venv/.dev web/node_modules/.package-lock.json
	@$(MAKE) --no-print-directory --jobs=2 page lint chromium
	@$(MAKE) --no-print-directory --jobs=2 --keep-going test-web test-python

# The same, with every case where `make test` takes a sample (tests/sweep.py).
sweep:
	@UPCARD_SWEEP=1 $(MAKE) --no-print-directory test

test-web:
	cd web && npm test

test-python:
	$(BIN)/pytest --numprocesses=3 --dist=worksteal $(ARGS)

# Wins games in Firefox and WebKit, and leaves pictures of them in dist/screenshots.
browsers: .venv/.dev $(PAGE)
	@tests/other_browsers/get-browsers
	xvfb-run -a -s "-screen 0 1600x1000x24" $(BIN)/pytest tests/other_browsers/play.py tests/other_browsers/solve.py $(ARGS)

# Has a device on the last release meet this one's games, by sync and by a backup.
upgrade: .venv/.dev $(PAGE) $(BASELINE) chromium
	UPCARD_BASELINE=$(BASELINE) $(BIN)/pytest tests/browser/earlier_release.py $(ARGS)

$(BASELINE):
	mkdir -p .build-cache/$(RELEASED)
	git archive $(RELEASED) | tar -x -C .build-cache/$(RELEASED)
	$(MAKE) -C .build-cache/$(RELEASED) page

lint: .venv/.dev web/node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo
	cd web && npm run check

# Runs every benchmark, or those named: make bench ARGS=solver
bench: .venv/.bench $(PAGE) $(BASELINE) chromium
	for name in $(or $(ARGS),python_api calls gym_steps dead_ends solver solver_any solver_in_page rates coach challenges review hints thinking page screens load install); do UPCARD_BASELINE=$(BASELINE) PYTHONPATH=tests:. $(BIN)/python bench/$$name.py $(ROWS) || exit; done

# Makes the graded deals again, and prints their win rates. A daily list is made only once.
deals: $(SOLVER)
	$(BIN)/python -m scripts.deals graded $(ARGS)
	$(BIN)/python -m scripts.deals daily
	$(BIN)/python -m scripts.deals table

train: .venv/.dev $(SOLVER)
	$(BIN)/python -m scripts.train $(ARGS)

page: $(PAGE)
	@:

solver: $(SOLVER)

wheel: .venv/.run
	$(BIN)/python -m pip wheel --no-deps --wheel-dir dist .

# Pins what pyproject.toml asks for. ARGS=--upgrade also moves the pins that still fit.
lock: .venv/.dev
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 --quiet \
		--custom-compile-command "make lock" --output-file requirements.lock $(ARGS)
	scripts/check-wheels

tools:
	@scripts/check-tools

chromium: .venv/.dev
	@scripts/get-chromium

$(BIN)/pip: | tools
	"$$(scripts/check-tools --python)" -m venv .venv

# The lock file only constrains, so playing installs none of the test tools.
# The build hook is off, since it would install Numba a second time only to do what $(SOLVER) does.
INSTALL := HATCH_BUILD_NO_HOOKS=1 \
	$(BIN)/python -m pip install --quiet --no-compile --disable-pip-version-check -c requirements.lock

.venv/.run: pyproject.toml requirements.lock | $(BIN)/pip
	$(INSTALL) --editable '.[build]'
	@touch $@

.venv/.dev: pyproject.toml requirements.lock | $(BIN)/pip
	$(INSTALL) --editable '.[build,dev]'
	@touch $@ .venv/.run

.venv/.bench: .venv/.dev
	$(INSTALL) --editable '.[bench]'
	@touch $@

web/node_modules/.package-lock.json: web/package.json web/package-lock.json | tools
	cd web && npm ci --include=dev

$(SOLVER): $(SOLVER_SOURCES) .venv/.run
	$(BIN)/python -m upcard.solver.runtime.compiler
	@touch $@

$(PAGE): web/node_modules/.package-lock.json $(SOLVER) $(PAGE_SOURCES)
	cd web && npm run build
