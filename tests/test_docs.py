"""The examples in the READMEs and the docs run, and print what they are shown to print."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


@pytest.fixture
def in_a_copy(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)


def test_there_are_examples():
    assert sum(len(blocks(page, "python")) for page in PAGES) > 20
    assert blocks(ROOT / "README.md", "console")


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name)
def test_python_examples_run(page, in_a_copy):
    namespace = {"__name__": "example"}
    for block in blocks(page, "python"):
        try:
            exec(compile(block, str(page), "exec"), namespace)
        except ImportError as error:
            if (error.name or "").startswith("speakable"):
                raise
            pytest.skip(f"the rest of the page needs an extra: {error}")


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "console")], ids=lambda page: page.name)
def test_commands_print_what_is_shown(page, in_a_copy):
    for block in blocks(page, "console"):
        command, _, shown = block.partition("\n")
        words = shlex.split(command.removeprefix("$ "))
        ran = subprocess.run([sys.executable, "-m", *words], capture_output=True, encoding="utf-8")
        assert ran.stdout == shown


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8")):
        assert (page.parent / target).exists(), target
