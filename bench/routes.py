"""Timing the routes of `derring serve`, each straight after an action, so that nothing is ready-made."""

import json
import subprocess
import time
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

import httpx

from bench.harness import DERRING, Row, best_time


def timed_routes(data: Path, routes: Iterable[str], of: str) -> Iterator[Row]:
    """`data` is a store that holds a table called "t"."""
    command = [DERRING, "serve", "--table", "t", "--data", data, "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server, httpx.Client(trust_env=False) as client:
        try:
            link = json.loads(server.stdout.readline())["gm"]

            def get(route: str) -> None:
                client.get(link + route, timeout=60).raise_for_status()

            def act() -> None:
                note = {"type": "note", "text": str(time.time())}
                client.post(link + "/actions", json=note).raise_for_status()

            for route in routes:
                yield Row(
                    f"`GET {route or '/'}` after an action, {of}", best_time(partial(get, route), 3, act)
                )
        finally:
            server.terminate()
