"""The entry point: it loads the one command that was asked for, and turns errors into messages."""

import io
import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

import click

from derring.cli.pipes import drop_output, until_the_pipe_closes
from derring.errors import DerringError
from derring.garbage import collect_seldom
from derring.text import printable

_INTERRUPTED = 130

# Each is a function of that name, in a module of that name.
COMMANDS = "play serve tables roll odds new edit check solve playtest map print publish schema"


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS.split()

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = getattr(import_module(f"derring.cli.{cmd_name}"), cmd_name)
        return command

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0] not in self.list_commands(ctx) and not ctx.resilient_parsing:
            raise click.NoSuchCommand(args[0], possibilities=self.list_commands(ctx), ctx=ctx)
        return super().resolve_command(ctx, args)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with until_the_pipe_closes():
            return super().parse_args(ctx, args)
        raise click.exceptions.Exit

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with until_the_pipe_closes():
                return super().invoke(ctx)
        except KeyboardInterrupt:
            ctx.exit(_INTERRUPTED)
        except click.BadParameter as error:
            kind = error.param.type if error.param else None
            # Click says that 0 "is not in the range x>=1", and that x "is not a valid integer range".
            is_unclear = re.search("the range|valid integer", error.message)
            if is_unclear and isinstance(kind, click.types.IntParamType):
                raise click.BadParameter(f"It takes {_numbers(kind)}.", error.ctx, error.param) from None
            raise


def _numbers(kind: click.types.IntParamType) -> str:
    if not isinstance(kind, click.IntRange) or kind.min is None:
        return "a whole number"
    upward = "up" if kind.max is None else f"to {kind.max:,}"
    return f"a whole number from {kind.min:,} {upward}"


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # A script of answers is UTF-8, like a game file, whatever the locale.
            is_script = name == "stdin" and not stream.isatty()
            stream.reconfigure(encoding="utf-8" if is_script else None, errors="replace")


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(package_name="derring", message="%(prog)s %(version)s")
def derring() -> None:
    """Play, run and write tabletop challenge games, with exact odds. Start with: derring play"""


def _refuse(message: str) -> NoReturn:
    print(printable(message), file=sys.stderr)
    sys.exit(1)


def main(args: Sequence[str] | None = None) -> None:
    _prepare_streams()
    collect_seldom()
    # Loading NumPy would start a thread for each core, which only spins.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        # Given no arguments, Click would expand the * of 2d6*3 on Windows.
        derring(sys.argv[1:] if args is None else list(args), prog_name="derring")
    except DerringError as error:
        _refuse(str(error))
    except OSError as error:
        drop_output()
        _refuse(f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror or error}.")
    except ModuleNotFoundError as error:
        if error.name not in ("pygraphviz", "typst"):
            raise
        _refuse(
            f"That needs the Python package {error.name}, which has no build for Windows on ARM. "
            "derring's README says how to install with it there."
        )
    except MemoryError:
        _refuse("This machine ran out of memory.")
