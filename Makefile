PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
# LiteLLM has strict pins of its own, and the lowest versions are another set again.
GATEWAY = $(VENV)-gateway
LOWEST = $(VENV)-lowest
EVERY_EXTRA = test,dev,bench,ask,pydantic-ai,langchain,openai-agents,claude-agent-sdk,openai,anthropic,mcp,spark,postgres

.PHONY: demo test test-gateway test-lowest lint fix every-extra bench bench-gateway

demo: $(VENV)/.core  ## check a wrong answer, then a right one, against an API reply
	@$(BIN)/speakable check examples/wrong-answer.txt --data examples/listings.json --contract examples/listings.yaml; test $$? -eq 1
	@echo
	@$(BIN)/speakable check examples/right-answer.txt --data examples/listings.json --contract examples/listings.yaml

test: $(VENV)/.core  ## tests that need an extra are skipped where it isn't installed
	$(BIN)/pytest -q

test-gateway: $(GATEWAY)/.ready  ## in LiteLLM's real proxy; needs redis-server and Node.js
	$(GATEWAY)/bin/pytest -q tests/gateway

test-lowest: $(LOWEST)/.ready  ## the core and the Spark route, at the lowest versions that pyproject.toml allows
	$(LOWEST)/bin/pytest -q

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

bench-gateway: $(GATEWAY)/.ready
	$(GATEWAY)/bin/python benchmarks/gateway.py

$(GATEWAY)/.ready: pyproject.toml
	$(PYTHON) -m venv $(GATEWAY)
	$(GATEWAY)/bin/pip install --quiet --editable '.[test,litellm,anthropic]'
	@touch $@

$(LOWEST)/.ready: pyproject.toml
	$(PYTHON) -m venv $(LOWEST)
	$(PYTHON) .ci/lowest spark > $(LOWEST)/requirements.txt
	$(LOWEST)/bin/pip install --quiet --requirement $(LOWEST)/requirements.txt --editable '.[test]'
	@touch $@

$(VENV)/.core: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable '.[test]'
	@touch $@

$(VENV)/.every-extra: $(VENV)/.core
	$(BIN)/pip install --quiet --editable '.[$(EVERY_EXTRA)]'
	@touch $@
