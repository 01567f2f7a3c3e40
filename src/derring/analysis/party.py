"""A party file's problems, against the game that it is to play."""

from pathlib import Path

from derring import gamefile
from derring.analysis.finding import with_findings
from derring.analysis.mentions import find_party_mentions
from derring.game import Game
from derring.gamefile.kinds import kind_of
from derring.gamefile.pictures import Pictures, PictureWork
from derring.gamefile.reader import read_heroes


def check_party(path: Path, game: Game) -> gamefile.GameFile:
    return _with_warnings(gamefile.read_party(path, game), game)


def as_a_party(file: gamefile.GameFile, pictures: PictureWork) -> gamefile.GameFile | None:
    """What was read as a game, checked by itself as a party if that is what it is."""
    if file.game is not None or kind_of(file.source.text) != "a party":
        return None
    game = Game("This party")
    staffed, root, problems = read_heroes(file.source, game, Pictures(file.path, pictures))
    return _with_warnings(gamefile.GameFile(file.path, staffed, tuple(problems), file.source, root), game)


def _with_warnings(file: gamefile.GameFile, game: Game) -> gamefile.GameFile:
    if file.game is None:
        return file
    return with_findings(file, find_party_mentions(game, file.game))
