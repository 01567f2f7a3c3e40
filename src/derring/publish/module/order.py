"""Scenes in the order of the story."""

from collections import Counter
from heapq import heappop, heappush

from derring.game import ChallengeBody, Game
from derring.graphs import strong_parts
from derring.rules import chains


def leads_to(game: Game, name: str) -> list[str]:
    """The scenes that this one's ways name, and those that a chain can lead to from it."""
    scene = game.scenes[name]
    ways = [*scene.ways, *(game.chains[chain].win for chain in chains.won_at(game, name))]
    if isinstance(scene.body, ChallengeBody):
        for chain in (game.chains[each] for each in scene.body.setup.chains):
            ways += [chain.win, chain.loss] if chains.may_settle(chain, won=True) else [chain.loss]
    return list(dict.fromkeys(each for way in ways for each in way.scenes))


def story_order(game: Game) -> list[str]:
    """Each comes after all that lead to it, or in a loop after one that does. Otherwise the file's order
    stands, but that a `via` comes before the rest. Scenes that no way reaches come last.
    """
    if game.start is None:
        return list(game.scenes)
    onward = {name: leads_to(game, name) for name in game.scenes}
    places = {name: place for place, name in enumerate(game.scenes)}
    for way in (way for scene in game.scenes.values() for way in scene.ways):
        if way.via is not None:
            places[way.via] = -1
    parts = strong_parts([game.start], onward.__getitem__)
    loops = {name: number for number, part in enumerate(parts) for name in part}
    waiting = Counter(to for name in loops for to in onward[name] if loops[to] != loops[name])
    ready, queued, order = [(places[game.start], game.start)], {game.start}, []
    while ready:
        _, name = heappop(ready)
        order.append(name)
        for to in onward[name]:
            if loops[to] != loops[name]:
                waiting[to] -= 1
            if not waiting[to] and to not in queued:
                queued.add(to)
                heappush(ready, (places[to], to))
    return order + [name for name in game.scenes if name not in queued]
