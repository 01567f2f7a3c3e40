"""Counters, heroes and tables in an author's text."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

import derring
from derring import actions as do
from derring.game import Row
from derring.rules import casting
from derring.rules.braces import LONGEST_ROLL, Braces
from derring.table import export
from derring.view import markdown
from derring.view.journal import journal
from fuzz import exports
from tests import tables
from tests.table.lake import GAME, choices, lake, take
from tests.tables import adventure, told


def read(text, name="Ada"):
    """A passage as it is shown."""
    game = adventure(
        f"a: {{text: {json.dumps(text)}, go: home}}",
        text="counters: {coin: {start: 4, max: 9}}\ntables: {one: ['{two}!'], two: ['{coin} for {Ada}']}",
    ).game
    return derring.Table(game, heroes=[derring.Hero(name)]).story()[1].text


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("{coin} and { COIN }", "4 and 4"),
        ("{one}", "4 for Ada!"),
        ("{} {a, b} {gold} {{coin}} {coin", "{} {a, b} {gold} {4} {coin"),
        ("`{coin}` {coin}", "`{coin}` 4"),
        ("```\n{coin}\n```\n{coin}", "```\n{coin}\n```\n4"),
        ("So:\n\n    {coin}\n\n- a\n\n    {coin}", "So:\n\n    {coin}\n\n- a\n\n    4"),
        ("\\{coin} \\\\{coin}", "\\{coin} \\\\4"),
        ("a ` tick {coin}", "a ` tick 4"),
    ],
)
def test_braces_are_filled_only_where_they_name_something_outside_code(typed, shown):
    assert read(typed) == shown


@given(
    st.lists(
        st.sampled_from([*"*_`\\[]()<>!&#|~-+=.1aZ", "{coin}", "<!--", "&amp;", "a b"]),
        min_size=1,
        max_size=6,
    )
)
def test_a_hero_s_name_goes_in_as_text(parts):
    name = "".join(parts)
    (block,) = markdown.blocks(read("{Ada} is here with {Ada}[x](http://a.b).", name))
    assert markdown.words(block.inline) == f"{name} is here with {name}x."
    assert block.kind == "paragraph"


def test_a_part_is_whoever_plays_it_now_and_the_past_reads_as_it_did():
    table = lake()
    table.act(do.MakeHero("Ash", {"body": 3}, replacing="Wren", stand_in=True))
    assert choices(table)[3].endswith("with Ash")
    assert table.view().heroes[1].text == "Owes Ash a favour."
    assert "She slides Ash a letter." in take(table, "Ask")
    table.act(do.StartChain("flood"))
    table.act(do.MakeHero("Elm", {"body": 3}, replacing="Ash"))
    assert table.view().chains[0].goal.startswith("Elm hears water.")
    for past in (
        "Wren has come",
        "Wren at the inn",
        "as Wren comes in",
        "knows Wren",
        "slides Ash",
        "Ash hears",
    ):
        assert past in table.journal()


def test_a_party_that_stands_in_gives_its_names():
    party = [derring.Hero("Bo"), derring.Hero("Ash")]
    for table in (derring.Table(GAME, heroes=party), derring.Table(casting.with_party(GAME, party))):
        assert table.view().scene.title == "Bo at the inn"
        assert table.view().heroes[0].name == "Bo"


def test_a_counter_keeps_the_value_that_it_was_shown_with():
    table = lake()
    take(table, "Buy a lantern")
    table.act(do.Jump("inn"))
    assert told(table).count("You have 5 silver") == told(table).count("You have 2 silver") == 1


def test_a_choice_that_names_a_table_holds_still_and_is_told_as_it_read():
    table = lake()
    offered = choices(table)[3]
    for _ in range(5):
        table.act(do.RollTable("place"))
        assert take(table, "Look")[0] == offered
    table.undo()
    assert offered in table.story()[-1].text


def test_a_table_rolls_by_its_weights():
    table = derring.Table(GAME, seed=1)
    for _ in range(600):
        table.act(do.RollTable("rumour", secret=False))
    assert 160 < told(table).count("rang twice") < 240
    assert "{" not in told(table)


def test_tables_change_only_words():
    def dice(game):
        table = derring.Table(game, seed=5)
        for choice in ("Play dice", "Look", "Walk"):
            take(table, choice)
            while table.view().scene.stop in ("dice", "challenge"):
                table.do(table.moves()[0].action)
        return [str(line) for line in table.story() if line.kind == "roll"]

    assert dice(GAME) == dice(replace(GAME, tables={})) != []


def test_a_step_from_before_braces_were_filled_reads_as_it_did():
    table = adventure("a: {text: 'Hail, {Ada}.', choices: [{text: 'Be {Ada}', go: home}]}")
    table.choose(1)
    document = json.loads(export.dumps("t", table))
    for event in (each for step in document["steps"] for each in step["events"]):
        event.pop("texts", None), event.pop("text", None)
    story = journal(export.loads(exports.sealed(document))[1])
    assert "Hail, {Ada}." in story
    assert "Be {Ada}" in story


def test_tables_that_double_and_double_are_found_and_cut_short():
    tables = {f"t{n}": (Row(f"{{t{n + 1}}}{{t{n + 1}}}"),) for n in range(60)} | {"t60": (Row("x"),)}
    game = derring.Game("Doubling", tables=tables)
    assert Braces(game).overlong_tables()[0] == "t0"
    assert len(derring.Table(game).do(do.RollTable("t0", secret=False))[-1].text) < LONGEST_ROLL


def test_a_table_named_only_in_a_comment_is_not_rolled_on():
    table = tables.free(text='tables: {rumour: ["Said<!--{rumour}-->"]}')
    assert table.do(do.RollTable("rumour", secret=False))[-1].text == "Said"
