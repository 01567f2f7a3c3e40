import sys

import pytest

from fuzz import braces, conditions, pictures

needs_links = pytest.mark.skipif(
    sys.platform != "linux", reason="It needs links, and names that differ in case."
)


@pytest.mark.parametrize(
    "target", [braces, conditions, pytest.param(pictures, marks=needs_links)], ids=lambda each: each.__name__
)
def test_each_target_for_a_games_text_passes_its_own_seeds(target):
    for seed in target.SEEDS:
        target.run(seed)
