PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
EVERY_EXTRA = test,dev,bench,ask,pydantic-ai,langchain,openai-agents,claude-agent-sdk,openai,anthropic,mcp,spark

.PHONY: demo test lint fix every-extra bench

demo: $(VENV)/.core  ## check a wrong answer, then a right one, against an API reply
	@$(BIN)/speakable check examples/wrong-answer.txt --data examples/listings.json --contract examples/listings.yaml; test $$? -eq 1
	@echo
	@$(BIN)/speakable check examples/right-answer.txt --data examples/listings.json --contract examples/listings.yaml

test: $(VENV)/.core  ## tests that need an extra are skipped where it isn't installed
	$(BIN)/pytest -q

every-extra: $(VENV)/.every-extra

lint: every-extra
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

fix: every-extra
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

bench: $(VENV)/.core
	$(BIN)/pip install --quiet --editable '.[bench]'
	$(BIN)/python benchmarks/all.py

$(VENV)/.core: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable '.[test]'
	@touch $@

$(VENV)/.every-extra: $(VENV)/.core
	$(BIN)/pip install --quiet --editable '.[$(EVERY_EXTRA)]'
	@touch $@
