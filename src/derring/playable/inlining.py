"""A page with its style sheets, fonts, pictures and scripts inside it, and no way to make a request."""

import base64
import hashlib
import json
import re
from collections.abc import Mapping
from importlib.resources import files

from derring.game import Game
from derring.pages import theme
from derring.standalone.reading import LINK, PICTURE
from derring.standalone.sitting import data_address

_STATIC, _OWN = files("derring.pages") / "static", files("derring.playable") / "static"
_SHEET = re.compile(r'<link rel="stylesheet" href="([^"]*)">')
_SCRIPT = re.compile(r"<script [^>]*></script>")
_MODULE = re.compile(r'<script type="module" src="/static/([^"]*)"></script>')
_IMPORT = re.compile(r'\b(from|import) "\./([^"]*)"')
_FONT = re.compile(r"url\((fonts/[^)]*)\)")
_CHARSET = '<meta charset="utf-8">'
_POLICY = (
    "default-src 'none'; script-src {} data: blob: 'wasm-unsafe-eval'; worker-src data: blob:; "
    "style-src 'unsafe-inline'; img-src data: blob:; font-src data:; base-uri 'none'; form-action 'none'"
)


def inlined(page: str, game: Game, faces: list[theme.Face]) -> str:
    """The patterns can't match an author's text, in which every quote and angle bracket is escaped."""
    entries = [*_MODULE.findall(page), "files.js"]
    scripts = {
        "<script>": (_STATIC / "early.js").read_text(encoding="utf-8"),
        '<script type="importmap">': json.dumps({"imports": _modules([*entries, "worker.js"])}),
        '<script type="module">': "".join(f'import "derring/{name}";' for name in entries),
    }
    policy = _POLICY.format(" ".join(map(_hash, scripts.values())))
    page = page.replace(
        _CHARSET, f'{_CHARSET}\n<meta http-equiv="Content-Security-Policy" content="{policy}">'
    )
    page = page.replace("/static/icon.svg", _data("image/svg+xml", (_STATIC / "icon.svg").read_bytes()), 1)
    page = _SHEET.sub(lambda found: f"<style>{_sheet(found[1], game, faces)}</style>", _SCRIPT.sub("", page))
    page = PICTURE.sub(lambda found: f'src="{data_address(game.pictures[found[1]])}"', page)
    head = [f"<style>{(_OWN / 'published.css').read_text(encoding='utf-8')}</style>"]
    head += [f"{tag}{source}</script>" for tag, source in scripts.items()]
    return page.replace("</head>", "\n".join([*head, "</head>"]))


def _data(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def _hash(script: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"


def _sheet(address: str, game: Game, faces: list[theme.Face]) -> str:
    if address == f"{LINK}/theme.css":
        fonts = {
            f"fonts/{number}": _data("font/sfnt", theme.served(face)) for number, face in enumerate(faces)
        }
        return _with_fonts(theme.style_sheet(game.theme, faces), fonts)
    sheet = (_STATIC / address.removeprefix("/static/")).read_text(encoding="utf-8")
    fonts = {path: _data("font/woff2", (_STATIC / path).read_bytes()) for path in _FONT.findall(sheet)}
    return _with_fonts(sheet, fonts)


def _with_fonts(sheet: str, fonts: Mapping[str, str]) -> str:
    return _FONT.sub(lambda found: f"url({fonts[found[1]]})", sheet)


def _modules(entries: list[str]) -> dict[str, str]:
    """These and all that they import, by names that need no folder. One of our own replaces the pages'."""
    modules, to_read = {}, entries.copy()
    while to_read:
        name = to_read.pop()
        if f"derring/{name}" in modules:
            continue
        file = _OWN / name if (_OWN / name).is_file() else _STATIC / name
        source = file.read_text(encoding="utf-8")
        to_read += [found[2] for found in _IMPORT.finditer(source)]
        modules[f"derring/{name}"] = _data(
            "text/javascript", _IMPORT.sub(r'\1 "derring/\2"', source).encode()
        )
    return modules
