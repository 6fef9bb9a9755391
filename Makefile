PYTHON ?= python3
BIN := .venv/bin
KERNEL := $(wildcard CMakeLists.txt bridge/solver/kernel/*)

.PHONY: setup run play test auctions lint lint-js vendor

setup: .venv/installed

.venv/installed: pyproject.toml $(KERNEL)
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=/path/to/python3")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	$(BIN)/python -m compileall -q bridge
	touch $@

run: setup
	$(BIN)/bridge bid $(or $(FILE),-n 3)

play: setup
	$(BIN)/bridge play

test: setup
	.ci/chromium
	.ci/dealer
	$(BIN)/pytest -n auto --dist worksteal

auctions: setup
	$(BIN)/pytest tests/auctions

lint: setup lint-js
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/python .ci/complexity bridge benchmarks training tests
	$(BIN)/mypy
	$(BIN)/lint-imports

node_modules/installed: package.json package-lock.json
	@command -v npm >/dev/null || { echo "This needs Node.js 20.19 or later, with npm." >&2; exit 1; }
	npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
	touch $@

lint-js: node_modules/installed
	.ci/javascript

vendor: node_modules/installed
	node .ci/vendor.js bridge/web/static/vendor
