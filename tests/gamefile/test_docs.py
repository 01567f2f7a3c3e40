import re
from pathlib import Path

import pytest

from derring.gamefile import json_schema

PAGE = (Path(__file__).parents[2] / "docs" / "game-file.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "example",
    re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL),
    ids=["adventure", "detour", "material", "setting", "trades"],
)
def test_the_references_examples_check_clean(derring, tmp_path, example):
    (tmp_path / "game.yaml").write_text(example, encoding="utf-8")
    assert derring("check", tmp_path / "game.yaml", "--strict").code == 0


def test_the_reference_names_every_key():
    schema = json_schema()
    keys = {key for record in (schema, *schema["definitions"].values()) for key in record["properties"]}
    assert [key for key in keys if not re.search(f"`{{?{key}[`:]", PAGE)] == []
