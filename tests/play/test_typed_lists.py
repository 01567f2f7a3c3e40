"""Lists and short commands, as a GM really types them."""

import pytest

from derring import Table

HEROES = ["hero Ana, 3, 2, 1", "hero Bo, 1, 2, 3", "hero Cy, 2, 3, 1"]


@pytest.fixture
def typed(derring):
    def run(*lines):
        return derring("play", "--free", "--table", "t", input="\n".join([*HEROES, *lines]) + "\n").out

    return run


def gear():
    return [list(hero.gear.values()) for hero in Table.open("t").view().heroes]


@pytest.mark.parametrize(
    ("things", "has"),
    [
        ("2 potions, a rope and 50 gold", ["2 potions", "rope", "50 gold"]),
        ("a sword and a shield", ["sword", "shield"]),
        ("1,500 credits and 3 bars", ["1,500 credits", "3 bars"]),
        ("rope, map, and lamp", ["rope", "map", "lamp"]),
        ("flint and steel and 2 torches", ["flint and steel", "2 torches"]),
        ("a hand and a half sword", ["hand and a half sword"]),
        ("kit (rope and 2 hooks)", ["kit (rope and 2 hooks)"]),
        ("2 apples each", ["2 apples"]),
    ],
)
def test_a_list_of_things_is_parted_where_it_was_meant_to_be(typed, things, has):
    typed(f"give Ana {things}")
    assert gear() == [has, [], []]


def test_things_are_taken_as_they_are_given(typed):
    typed("give Ana a bow and 20 arrows", "take a bow and 5 arrows from Ana")
    assert gear()[0] == ["15 arrows"]


def test_a_name_in_quotes_stays_one_thing_once_it_is_in_use(typed):
    typed('give Ana "cup and a saucer"', "give Bo cup and a saucer")
    assert gear() == [["cup and a saucer"], ["cup and a saucer"], []]


@pytest.mark.parametrize(
    "line", ["give rope to Ana, Bo and Cy", "give Ana, Bo and Cy rope", "give Ana, Bo, Cy a rope"]
)
def test_a_list_of_heroes_may_have_commas(typed, line):
    typed(line, "take rope from Ana, Bo", "xp 2 for Ana, Cy")
    assert gear() == [[], [], ["rope"]]
    assert [sheet.experience for sheet in Table.open("t").state.sheets] == [2, 0, 2]


def test_a_thing_may_have_a_hero_in_its_name(typed):
    typed("give letter from Ana, Bo")
    assert gear() == [[], ["letter from Ana"], []]


@pytest.mark.parametrize("line", ["give rope to Ana, map to Bo", "give Ana 2 potions, Bo a map"])
def test_things_for_different_heroes_are_not_all_given_to_both(typed, line):
    assert "type a command for each" in typed(line)
    assert gear() == [[], [], []]


def test_a_sentence_that_gives_a_hero_an_amount_is_a_command(typed):
    typed("Give Bo 50 gold.", "Give Ana a chance.")
    assert gear() == [[], ["50 gold"], []]


@pytest.mark.parametrize(
    "line",
    [
        "c Goblins hard body secret",
        "c Goblins hard secret Ana",
        "c Goblins, hard, hidden",
        "x Goblins hard body 2 rounds hidden",
    ],
)
def test_a_challenge_that_was_meant_to_be_secret_is(typed, derring, line):
    assert "(secret)" in typed(line)
    assert [each.title for each in Table.open("t").state.challenges.values()] == ["Goblins"]
    journal = derring("tables", "journal", "t").out
    assert "Goblins" in journal and "Hard" not in journal


def test_a_hidden_chain_or_question_is_a_secret_one(typed, derring):
    out = typed("chain the flood, 3 wins, hidden", "ask Is she the spy? hidden")
    assert "the flood" in out and "The oracle rolls" in out
    journal = derring("tables", "journal", "t").out
    assert "flood" not in journal and "spy" not in journal


def test_a_note_that_is_marked_secret_is_not_made_public(typed, derring):
    assert "Players would read that" in typed("note Secret: Oda is lying")
    assert "lying" not in derring("tables", "journal", "t").out


@pytest.mark.parametrize("line", ["person Mara (secret: a spy)", "person Mara, a smith (secret: a spy)"])
def test_a_secret_side_may_be_in_brackets(typed, line):
    typed(line)
    assert Table.open("t").state.memos["Mara"].secret_side == "a spy"


def test_a_renaming_may_say_to(typed):
    typed("person Oda, rows", "rename Ana to Anna", "rename Oda to Odile")
    state = Table.open("t").state
    assert (state.heroes[0].name, list(state.memos)) == ("Anna", ["Odile"])


@pytest.mark.parametrize(
    ("rest", "level", "talents"),
    [
        ("lvl 4, lore, riding and cooking", 4, ["lore", "riding", "cooking"]),
        ("level 4, lore, riding, and cooking", 4, ["lore", "riding", "cooking"]),
        ("level 2, lore, hide and seek", 2, ["lore", "hide and seek"]),
    ],
)
def test_a_list_of_talents_may_end_with_and(typed, rest, level, talents):
    typed(f"hero Di, 3, 2, 1, {rest}")
    hero = Table.open("t").state.heroes[3]
    assert (hero.level, list(hero.talents)) == (level, talents)
