"""A page sends a list of names as it was typed, and the table parts it."""

from tests.web.browsing import panel, press


def test_a_typed_list_is_parted_at_the_commas_between_names(camp, visit):
    camp.gm.do("give", thing='"rope, long"', heroes=["Ada"])
    dialog = panel(visit(camp.links["gm"]), "Hazard")
    dialog.get_by_text("Make one up").click()
    dialog.get_by_label("Name", exact=True).fill("smoke")
    dialog.get_by_label("What protects").fill('mask,, rope, long, 1,000 leaves, "cloak, oiled", tin (a, b),')
    press(dialog, "Enter it")
    about = "disadvantage without mask, rope, long, 1,000 leaves, cloak, oiled or tin (a, b)"
    assert [hero["hazards"][0]["about"] for hero in camp.gm.state["heroes"]] == [about] * 3
    assert [hero["hazards"][0]["protected"] for hero in camp.gm.state["heroes"]] == [True, False, False]


def test_a_programs_list_is_taken_name_for_name(camp):
    camp.gm.do("start_challenge", title="The wall", difficulty="easy", advantage=["cloak, oiled", "map"])
    assert camp.gm.state["challenges"][0]["terms"].endswith("advantage with cloak, oiled or map")
