"""Where a sentence can't be worked out from its rule, this holds the two together.

A claim is some words of a sentence, and whether the rule does what they say. Change the rule alone, and the
failure names the sentence to rewrite.
"""

import re
from itertools import product

import pytest

from derring.game import Chain, ExtendedSetup, Game, Hero, Objective
from derring.game.words import Words
from derring.rules import advantage, chains, challenge, extended, heroes, newcomers, pools, talents, teams
from derring.rules.chains import Standing
from derring.rules.challenge import Challenge
from derring.rules.facts import PlainParty

GAME, W = Game("A game"), Words()
MIDWAY, HUNT = Challenge(9, 9), Chain(Objective(wins=5), 6)
ROLLS = list(product(pools.FACES, repeat=2))
MIXED = ExtendedSetup(dc=10, traits=("body", "mind"))


def meanings(faces):
    return sorted(map(pools.meaning, faces))


def inherited(*holdings):
    party = PlainParty(GAME)
    for hero, things in enumerate(holdings):
        for thing in things:
            party.set_thing(hero, thing, True)
    return newcomers.inheritance(party, range(len(holdings)), ["map", "rope", "lamp"]).things


def hazards_inherited(*hazards):
    party = PlainParty(GAME)
    party.hazards = hazards.__getitem__
    return newcomers.inheritance(party, range(len(hazards)), []).hazards


CLAIMS = [
    (challenge.what_a_net_does, [W], "Inertia falls by the net",
     all(MIDWAY.after(net) == Challenge(9 - net, 9) for net in (1, 2, 3))),
    (challenge.what_a_net_does, [W], "Nothing changes", MIDWAY.after(0) == MIDWAY),
    (challenge.what_a_net_does, [W], "A setback: momentum falls by 1'",
     all(MIDWAY.after(net) == Challenge(9, 8) for net in (-1, -2, -3))),
    (challenge.how_a_round_ends, [W], "'You win': 'if inertia is gone', 'You lose': 'if momentum is gone and",
     [Challenge(*each).result() for each in product((0, 1), repeat=2)] == ["win", "win", "loss", None]),
    (pools.what_the_net_is, [W], "your successes less your failures",
     all(pools.net(faces) == sum(map(pools.worth, faces)) for faces in ROLLS)),
    (pools.how_many_dice, [W], "your base dice plus your best rating", pools.size(2, 3, 0) == 5),
    (talents.what_it_does, [W, "turn"], "turn a failure into a success",
     meanings(talents.after("turn", (1, 1, 3))) == ["failure", "neutral", "success"]),
    (talents.what_it_does, [W, "reroll"], "reroll the neutrals",
     all(talents.dice_changed("reroll", (face, face)) == ([0, 1] if pools.worth(face) == 0 else [])
         for face in pools.FACES)),
    (talents.how_often, [W], "each works once",
     talents.unspent(GAME, Hero("Ada", talents=("grit", "wit")), ["grit"]) == ["wit"]),
    (advantage.in_brief, [GAME, W], "A tie gives neither, and the margin doesn’t matter",
     advantage.shift(GAME, 0) == 0 and all(advantage.shift(GAME, 3 * n) == advantage.shift(GAME, n)
                                           for n in (1, -1))),
    (chains.after_a_win, [6, "it", "6"], "raise it by",
     chains.after(HUNT, Standing(3, 2), won=True).die > 3),
    (chains.after_a_loss, [6, "it"], "^lower it by \\d+$",
     chains.after(HUNT, Standing(5, 2), won=False) == Standing(chains.moved(5, 6, won=False), 2)),
    (extended.what_the_target_is, [W], "DC × heroes × rounds", extended.target(2, 3, 5) == 30),
    (extended.explained, [GAME, W], "A check below 0 adds nothing",
     [extended.score(check) for check in (-3, 0, 7)] == [0, 0, 7]),
    (extended.explained, [GAME, W], "the moment the total reaches the target",
     extended.is_met(10, 10) and not extended.is_met(9, 10)),
    (extended.in_brief, [GAME, W], "may use each of them once",
     extended.traits_left(Hero("Ada"), MIXED, ["body"]) == ["mind"]),
    (teams.one_at_a_time, [W], "each hero in no more than one",
     teams.free([0, 1, 2], [(0,), (2, 3)]) == (1,)),
    (heroes.when_levels_come, [W], "comes at once", heroes.levelled(1, heroes.LEVEL_COST) == (2, 0)),
    (heroes.when_levels_come, [W], "in a written adventure, when the story ends",
     heroes.levelled(1, 99, in_adventure=True) == (1, 99)),
    (heroes.when_a_reader_levels, [W], "when the story is over",
     heroes.levelled(1, 99, in_adventure=True) == (1, 99)),
    (newcomers.what_they_inherit, [GAME, W], "in each hazard that they are all in",
     hazards_inherited(["fog", "ice"], ["ice", "smoke"]) == ["ice"]),
    (newcomers.what_they_inherit, [GAME, W], "each thing that all those present have",
     inherited(["map", "rope"], ["rope", "lamp"]) == ["rope"]),
]  # fmt: skip


@pytest.mark.parametrize(("sentence", "given", "words", "is_so"), CLAIMS, ids=[each[2] for each in CLAIMS])
def test_a_sentence_says_what_its_rule_does(sentence, given, words, is_so):
    name = f"{sentence.__module__}.{sentence.__name__}"
    is_said = bool(re.search(words, str(sentence(*given)).replace("\\xa0", " ").replace("\xa0", " ")))
    if is_so:
        assert is_said, f"{name} has been reworded, so give its claim here the new words."
    else:
        assert not is_said, f"The rule has changed. Rewrite {name}, which stands beside it."


def test_no_level_comes_during_an_adventure_which_the_solver_counts_on():
    assert heroes.levelled(1, 99, in_adventure=True) == (1, 99), (
        "The solver keeps no experience (see Party.earn), so its chances won't follow this rule."
    )
