"""What the targets share: bending a document out of shape, and using a table as people would."""

import copy
import io
from collections.abc import Iterator
from contextlib import redirect_stdout, suppress
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

import yaml

from derring import Refused, Table
from derring.table import export
from derring.terminal import loop
from derring.terminal.screen import Screen

SAMPLES = Path(__file__).parent.parent / "tests" / "table"
ODD = [None, True, False, -1, 0, 1, 2, 7, 101, 10**9, 2**63 - 1, -(10**30), "", "?", "²", "9" * 150, [], {}]


def spelled(data: bytes, words: list[str]) -> str:
    """Each byte picks a word, so that the fuzzer's changes give text that nearly makes sense."""
    return "".join(words[byte % len(words)] for byte in data[:24])


def as_yaml(**keys: Any) -> str:
    return yaml.dump({"format": 1, **keys}, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True)


def places(document: Any) -> Iterator[tuple[Any, Any]]:
    """Every container and key."""
    if isinstance(document, dict | list):
        for key in document if isinstance(document, dict) else range(len(document)):
            yield document, key
            yield from places(document[key])


def bend(document: Any, rng: Random) -> None:
    """Drop one value, or replace it with an odd one or with another from the same document."""
    found = list(places(document))
    if not found:
        return
    holder, key = rng.choice(found)
    alike = [each[at] for each, at in found if type(each[at]) is type(holder[key])]
    match rng.randrange(5):
        case 0:
            del holder[key]
        case 1:
            holder[key] = copy.deepcopy(rng.choice(alike))
        case 2 if isinstance(holder, dict):
            holder[rng.choice([*holder, "?", "9"])] = holder.pop(key)
        case 2:
            holder.insert(key, copy.deepcopy(holder[key]))
        case _:
            odd = [each for each in ODD if type(each) is type(holder[key])] if rng.random() < 0.8 else ODD
            holder[key] = copy.deepcopy(rng.choice(odd))


def look_at(table: Table) -> None:
    for gm in (False, True):
        table.view(gm=gm)
        table.journal(gm=gm).encode()


def play(table: Table, rng: Random, moves: int) -> None:
    for _ in range(moves):
        if offered := table.moves():
            with suppress(Refused):
                table.do(rng.choice(offered).action)
    look_at(table)


def type_in(table: Table, lines: str) -> None:
    with patch("sys.stdin", io.StringIO(lines)), redirect_stdout(io.StringIO()):
        loop.run(Screen(), table)


def reload(table: Table) -> None:
    _, again = export.loads(export.dumps("t", table))
    assert again.state == table.state
