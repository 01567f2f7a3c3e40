"""What a GM types in the flow of an evening, and what is shown on coming back."""

import pytest

from derring import Table

ANA, BO = "hero Ana, body 3, mind 2, spirit 1", "hero Bo, body 1, mind 2, spirit 3"
SHOP = """\
format: 1
title: "{Ana} keeps shop"
gm: The CANARY is in the till.
heroes: {Ana: {traits: {body: 3, mind: 2, spirit: 1}}, Bo: {traits: {body: 1, mind: 2, spirit: 3}}}
counters: {silver: {start: 5000, max: 9000}}
hidden: [has brewed]
trades: {Buy a potion: {cost: {silver: 10}, gain: potion}}
challenges:
  Brew:
    challenge: {difficulty: easy, traits: [mind]}
    loss: {gain: [potion, has brewed]}
"""


@pytest.fixture
def free(derring):
    def run(*lines):
        derring("play", "--free", "--table", "t", input="\n".join([ANA, BO, *lines]) + "\n")
        return Table.open("t")

    return run


@pytest.fixture
def shop(derring, tmp_path):
    (tmp_path / "shop.yaml").write_text(SHOP)

    def run(*lines):
        return derring("play", tmp_path / "shop.yaml", "--table", "t", input="\n".join(lines) + "\n").out

    return run


def held(thing):
    state = Table.open("t").state
    return [state.amount(hero, thing) for hero in state.everyone()]


@pytest.mark.parametrize("before", [[], ["c The gate, hard, body"]])
def test_a_handing_over_may_be_written_as_a_sentence(free, before):
    table = free(*before, "Give rope to Ana.", "Give 5 coins.", "Take a coin from Bo.", "Xp 2.")
    assert (held("rope"), held("coins")) == ([1, 0], [5, 4])
    assert table.state.sheets[0].experience == 2


def test_a_thread_is_closed_by_a_word_of_its_name_at_a_roll(free):
    table = free("thread Who rang the bell?", "c The gate, hard, body", "close bell, it was Oda")
    assert table.state.memos["Who rang the bell?"].closed


def test_somebody_in_the_notebook_is_renamed_as_a_hero_is(free):
    table = free("person Oda, rows, secret: spies", "rename Oda, Odile")
    assert table.state.memos["Odile"].secret_side == "spies"
    assert table.story()[-1].text == "Oda is now called Odile."


def test_trades_and_ready_made_challenges_add_to_what_a_hero_has(shop):
    shop("buy potion", "buy potion", "ready Brew", "flee", "ready Brew", "flee")
    assert (held("potion"), held("has brewed")) == ([4, 4], [1, 1])


def test_a_retired_hero_gains_nothing(shop):
    shop("buy potion", "retire Bo", "buy potion", "ready Brew", "flee")
    assert (held("potion"), held("has brewed")) == ([3, 1], [1, 0])


def test_the_story_leaves_out_prices(shop, derring):
    out = shop("buy potion")
    assert "Silver: 4,990, down from 5,000." in out
    assert "Silver 4,990" in out
    story = derring("tables", "journal", "t", "--story").out
    assert "Buy a potion. Ana and Bo now have: potion." in story


def test_the_authors_notes_do_not_bury_the_recap(shop):
    assert "CANARY" in shop("buy potion")
    before, _, after = shop("notes").partition("> notes")
    assert ("CANARY" in before, "CANARY" in after) == (False, True)


def test_a_saved_table_is_listed_with_its_braces_filled(shop, derring):
    shop()
    assert "Ana keeps shop" in derring("tables").out


@pytest.mark.parametrize(
    ("typed", "silver", "ana", "bo"),
    [
        ("take all silver", 0, (5, 2), (5, 2)),
        ("take all the silver", 0, (5, 2), (5, 2)),
        ("take all credits", 9, (0, 2), (0, 2)),
        ("take all potion", 9, (5, 0), (5, 0)),
        ("take all credits, all potions", 9, (0, 0), (0, 0)),
        ("take all credits from Ana", 9, (0, 2), (5, 2)),
        ("take all credits Bo", 9, (5, 2), (0, 2)),
        ("take all 3 credits", 9, (2, 2), (2, 2)),
    ],
)
def test_all_before_a_thing_is_how_many(free, typed, silver, ana, bo):
    state = free("counter silver 9", "give 5 credits", "give 2 potions", typed).state
    held = [(state.amount(hero, "credits"), state.amount(hero, "potions")) for hero in (0, 1)]
    assert (state.counter("silver"), *held) == (silver, ana, bo)


def test_a_clock_can_be_shown_as_a_number_again_with_no_comma(free):
    assert free("counter food 6", "clock food 8").state.game.counters["food"].clock
    counters = free("counter food number", "counter room number 4").state.game.counters
    assert list(counters) == ["food", "room number"]
    assert not counters["food"].clock


def test_hidden_after_a_name_needs_no_comma(free):
    typed = (
        "place The crypt hidden",
        "person Oda hidden, rows",
        "person Mara the Hidden",
        "thread Where is it hidden",
    )
    assert [(each.name, each.text, each.hidden) for each in free(*typed).state.memos.values()] == [
        ("The crypt", "", True),
        ("Oda", "rows", True),
        ("Mara the Hidden", "", False),
        ("Where is it hidden", "", False),
    ]
