"""What a GM's story holds that the players' doesn't, and what theirs gains once a secret is out."""

import pytest

from derring import actions as do
from tests import tables

CURSE = """
statuses: {cursed: {kind: epic, traits: body, chain: the curse}}
chains: {the curse: {objective: {wins: 2}}}
trades: {meddle: {trigger: the curse}}
"""


def test_a_journal_with_secrets_tells_what_the_story_does_to_a_hidden_counter():
    table = tables.adventure(
        """
        gate: {choices: [{text: Knock, add: {doom: 2}, go: hall}]}
        hall: {add: {doom: 1d1}, choices: [{text: Leave, go: home}]}
        """,
        text="counters: {doom: {start: 1, max: 9}}\nhidden: [doom]",
    )
    table.choose(1)
    secrets = [line.text for line in table.story(gm=True) if line.secret]
    assert secrets == ["Doom: 3, up from 1.", "Rolled for doom: d1 [1] = 1.", "Doom: 4, up from 3."]
    for story in (False, True):
        assert "(secret) Doom: 3, up from 1." in table.journal(gm=True, story=story)
        assert "doom" not in table.journal(story=story).lower()


@pytest.mark.parametrize("start", [do.MakeTrade("meddle"), do.StartChain("the curse", secret=True)])
@pytest.mark.parametrize("is_over", [False, True])
def test_a_status_names_a_chain_that_was_secret_before_it_ran_once_that_is_revealed(start, is_over):
    table = tables.free(text=CURSE)
    ending = [do.Judge("the curse", won=False)] if is_over else []
    for action in (do.HideChain("the curse"), do.GiveStatus("cursed"), start, *ending):
        table.act(action)
        assert "the curse" not in f"{table.journal()} {table.view()}".lower()
    table.act(do.HideChain("the curse", secret=False))
    about = "epic debuff on body; ends when the curse is won"
    assert table.view().heroes[0].statuses[0].about == about
    assert f"cursed ({about})" in table.journal()
