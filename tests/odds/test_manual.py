import re
import shlex
from pathlib import Path

import pytest

PAGE = Path(__file__).parents[2] / "docs" / "odds.md"
TEXT = PAGE.read_text(encoding="utf-8")


@pytest.mark.parametrize("line", re.findall(r"^derring (odds .*)", TEXT, re.MULTILINE))
def test_each_command_runs(derring, monkeypatch, tmp_path, line):
    monkeypatch.chdir(tmp_path)
    assert "%" in derring(*shlex.split(line, comments=True)).out


def test_the_table_shown_is_the_one_printed(derring):
    line, shown = re.search(r"^\$ derring (.*?)\n(.*?)```", TEXT, re.MULTILINE | re.DOTALL).groups()
    assert derring(*shlex.split(line)).out.startswith(shown)
