"""Nothing that is typed or tapped is lost while the line is slow."""

from playwright.sync_api import expect

from tests.web.browsing import button, panel, playing, press, tap
from tests.web.lagging import holding, sent, slow_line


def test_a_panel_can_t_be_edited_until_its_action_is_answered(camp, visit):
    gm = slow_line(visit(camp.links["gm"]))
    dialog = panel(gm, "Note")
    dialog.get_by_label("Note").fill("A start")
    with holding(gm, "answers"):
        press(dialog, "Write it")
        expect(gm.locator("#story")).to_contain_text("A start")
        expect(dialog.get_by_label("Note")).to_be_disabled()
        expect(dialog.get_by_label("Keep it secret")).to_be_disabled()
    expect(dialog).to_be_hidden()
    expect(panel(gm, "Note").get_by_label("Note")).to_be_editable()


def test_offline_a_vote_can_go_to_another_choice_and_back(vault, visit):
    bo = playing(visit, vault, "Bo")
    press(bo, "Force it")
    expect(button(bo, "Force it")).to_have_attribute("aria-pressed", "true")
    bo.context.set_offline(True)
    tap(button(bo, "Go home"))
    tap(button(bo, "Force it"))
    bo.context.set_offline(False)
    expect(bo.locator("[aria-busy]")).to_have_count(0)
    assert [each["text"] for each in vault.gm.state["decisions"] if each["votes"]] == ["Force it"]


def test_saving_a_sheet_keeps_a_talent_that_was_named_meanwhile(camp, visit):
    gm = slow_line(visit(camp.links["gm"]))
    dialog = panel(gm, "Edit Bo")
    dialog.get_by_label("Name").fill("Boris")
    with holding(gm, "stream"):
        camp.gm.do("learn_talent", hero="Bo", talent="sums")
        press(dialog, "Save")
    expect(dialog).to_be_hidden()
    dialog = panel(gm, "Edit Boris")
    expect(dialog.locator("[name='talents[]']").first).to_have_value("sums")
    dialog.locator("[name='talents[]']").first.fill("")
    assert press(dialog, "Save").request.post_data_json["talents"] == []


def test_enter_among_no_real_dice_rolls_none_of_the_table_s(camp, visit):
    gm = slow_line(visit(camp.links["gm"]))
    dialog = panel(gm, "Dice box")
    dialog.get_by_label("Dice to roll").fill("2d6")
    dialog.get_by_text("Real dice").click()
    dialog.get_by_label("The faces that you rolled").press("Enter")
    expect(dialog).to_contain_text("Type the faces that you rolled first.")
    assert sent(gm) == []


def test_a_tap_made_before_the_scripts_have_come_is_taken_when_they_do(vault, visit):
    gm = visit(vault.links["gm"])
    held = []
    gm.route("**/static/table.js", lambda route: held.append(route))
    gm.reload(wait_until="commit")
    button(gm, "Force it").click()
    expect(button(gm, "Force it")).to_have_attribute("aria-busy", "true")
    with gm.expect_response("**/actions") as answer:
        held[0].continue_()
    assert answer.value.request.post_data_json["type"] == "choose"
    assert answer.value.ok


def test_leaving_asks_first_only_while_a_tap_waits(vault, visit):
    bo = playing(visit, vault, "Bo")
    bo.context.set_offline(True)
    tap(button(bo, "Force it"))
    with bo.expect_event("dialog") as asked:
        bo.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()
    bo.context.set_offline(False)
    expect(bo.locator("[aria-busy]")).to_have_count(0)
    assert [each["text"] for each in vault.gm.state["decisions"] if each["votes"]] == ["Force it"]

    questions = []
    bo.on("dialog", lambda dialog: (questions.append(dialog.type), dialog.accept()))
    bo.reload()
    assert questions == []
