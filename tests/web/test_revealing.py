"""A GM reveals, from behind the screen, how hard a challenge was."""

from playwright.sync_api import expect

from tests.web.browsing import button, panel, press


def test_a_challenge_made_secret_is_revealed_after_it_ends(camp, visit):
    camp.gm.do("start_challenge", title="The duel", difficulty=7, traits=["body"], heroes=["Ada"])
    gm, player = visit(camp.gm.link), visit(camp.on_loopback("players"))
    expect(player.locator("body")).to_contain_text("Difficulty 7")
    camp.gm.do("hide_challenge")
    camp.gm.do("flee")
    expect(player.locator("body")).to_contain_text("It was given up")
    expect(player.locator("body")).not_to_contain_text("Difficulty 7")

    screen = panel(gm, "Behind the screen")
    expect(screen).to_contain_text("The duel: Difficulty 7; body.")
    assert press(screen, "Reveal how hard it was").ok
    expect(player.locator("body")).to_contain_text("The duel is revealed. Difficulty 7")
    expect(button(screen, "Reveal how hard it was")).to_have_count(0)


def test_a_secret_chain_is_revealed_after_it_is_judged(camp, visit):
    camp.gm.do("start_chain", name="The plot", wins=2, secret=True)
    camp.gm.do("judge", chain="The plot", won=True)
    gm, player = visit(camp.gm.link), visit(camp.on_loopback("players"))
    assert press(panel(gm, "Behind the screen"), "Reveal The plot").ok
    expect(player.locator("body")).to_contain_text("A chain is revealed: The plot.")


def test_a_ready_made_challenge_shows_that_it_is_still_secret(camp, visit):
    camp.gm.do("start_ready_made", name="The ford", secret=True)
    camp.gm.do("call_off")
    expect(visit(camp.gm.link).locator(".ready summary")).to_contain_text("Secret")


def test_what_is_made_secret_is_taken_from_a_screen_readers_news(camp, visit):
    player = visit(camp.on_loopback("players"))
    camp.gm.do("start_challenge", title="The duel", difficulty=7, traits=["body"], heroes=["Ada"])
    expect(player.get_by_role("log")).to_contain_text("Difficulty 7")
    camp.gm.do("hide_challenge")
    expect(player.locator("body")).not_to_contain_text("Difficulty 7")
