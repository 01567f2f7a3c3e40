import pytest

from derring.gamefile.files import STARTER
from tests.editor.editing import Editor
from tests.web.conftest import browser, visit  # noqa: F401


@pytest.fixture
def game(tmp_path):
    file = tmp_path / "game.yaml"
    file.write_bytes(STARTER.read_bytes())
    return file


@pytest.fixture
def edit(tmp_path):
    """Starts `derring edit` in the test's folder."""
    started = []

    def start(file=None, **options):
        started.append(Editor(tmp_path, file, **options))
        return started[-1]

    yield start
    for complaints in [editor.kill() for editor in started]:
        assert "Traceback" not in complaints
