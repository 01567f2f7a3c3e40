import re
from collections.abc import Collection

from derring.text import nearest
from derring.validation import quoted

# Words that conditions don't have. To drop one, as the nearest name would, changes what the author meant.
_NOT_IN_CONDITIONS = {
    re.compile(r"^(!|(not|no|without) )", re.IGNORECASE): (
        'A condition has no "not": "needs" is for what must hold, and "unless" for what must not.'
    ),
    re.compile(r" (and|&+|\+) ", re.IGNORECASE): 'A condition has no "and": use a list, as in [rope, map].',
}


class Suggester:
    """Finds nearest matches until it has done a second's work, which only a huge file can use up."""

    def __init__(self) -> None:
        self._left = 1_000_000
        self._found: dict[tuple[str, str], str | None] = {}

    def nearest(self, name: str, kind: str, known: Collection[str]) -> str | None:
        if (name, kind) not in self._found and self._left > 0:
            self._left -= len(known) * (10 + len(name))
            self._found[name, kind] = nearest(name[:200], known)
        return self._found.get((name, kind))

    def hint(self, name: str, kind: str, known: Collection[str]) -> str:
        """What to say of a name that isn't known, if anything."""
        match = self.nearest(name, kind, known)
        for word, advice in _NOT_IN_CONDITIONS.items():
            if kind in ("thing", "counter") and word.search(name) and not word.search(match or ""):
                return advice
        return f"Did you mean {quoted(match)}?" if match else ""
