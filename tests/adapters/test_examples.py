import subprocess
import sys

import pytest

NEEDS = {
    "any_loop.py": "speakable",
    "with_pydantic_ai.py": "pydantic_ai",
    "with_langchain.py": "langchain",
    "with_openai_agents.py": "agents",
    "with_claude_agent_sdk.py": "claude_agent_sdk",
    "with_openai.py": "openai",
    "with_openai_responses.py": "openai",
    "with_anthropic.py": "anthropic",
    "with_mcp.py": "fastmcp",
}


@pytest.mark.parametrize("name", NEEDS)
def test_an_example_mends_the_tenfold_price(name, examples):
    pytest.importorskip(NEEDS[name])
    done = subprocess.run(
        [sys.executable, "-X", "utf8", examples / name], capture_output=True, encoding="utf-8", timeout=180
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout == "래미안 가격은 19억입니다.\n\n※ 등록가\n"


def test_every_example_is_run(examples):
    assert {path.name for path in examples.glob("with_*.py")} <= NEEDS.keys()


@pytest.mark.parametrize(
    ("adapter", "framework", "extra"),
    [
        ("pydantic_ai", "pydantic_ai", "pydantic-ai"),
        ("langchain", "langchain", "langchain"),
        ("openai_agents", "agents", "openai-agents"),
        ("claude_agent_sdk", "claude_agent_sdk", "claude-agent-sdk"),
        ("mcp", "fastmcp", "mcp"),
    ],
)
def test_a_missing_framework_names_its_extra(adapter, framework, extra):
    code = f"import sys; sys.modules[{framework!r}] = None; import speakable.adapters.{adapter}"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert f"pip install 'speakable[{extra}]'" in done.stderr.splitlines()[-1]
