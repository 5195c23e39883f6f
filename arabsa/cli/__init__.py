"""The `arabsa` command. Each subcommand is the `command` of the module that bears its name."""

import io
import os
import pkgutil
import signal
import sys
from functools import partial
from importlib import import_module
from threading import current_thread, main_thread
from typing import Any

import click

from arabsa import __version__
from arabsa.cli.options import printable
from arabsa.errors import ArabsaError

# A shell reports a process that a signal ended as 128 plus the signal's number.
_BY_SIGNAL = 128
CLOSED_PIPE = 141
_STOPS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


class Commands(click.Group):
    """Imports only the subcommand that runs, and turns its failures into a short message and an exit status."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        return getattr(import_module(f"{__name__}.{cmd_name}"), "command", None)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        for name in "stdout", "stderr":
            if getattr(sys, name) is None:  # The caller closed it.
                setattr(sys, name, io.TextIOWrapper(io.FileIO(os.devnull, "w")))
        if isinstance(getattr(sys.stdout, "buffer", None), io.FileIO):
            # Under PYTHONUNBUFFERED, a write that a full disk cuts short raises nothing.
            sys.stdout = io.TextIOWrapper(io.BufferedWriter(io.FileIO(sys.stdout.fileno(), "w", closefd=False)))
        for stream in sys.stdout, sys.stderr:
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        # On Windows, click would expand % and * in a review as it does in a file's name.
        kwargs["windows_expand_args"] = False
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        if current_thread() is main_thread():
            for number in _STOPS:
                if (usual := signal.getsignal(number)) in (signal.default_int_handler, signal.SIG_DFL):
                    signal.signal(number, _stop)
                    ctx.call_on_close(partial(signal.signal, number, usual))
        try:
            try:
                return super().invoke(ctx)
            finally:
                _flush_output()
        except BrokenPipeError:
            ctx.exit(CLOSED_PIPE)
        except KeyboardInterrupt as stop:
            click.echo("Interrupted.", err=True)
            ctx.exit(_BY_SIGNAL + (stop.args[0] if stop.args else signal.SIGINT))
        except ArabsaError as error:
            raise click.ClickException(printable(str(error), lines=True)) from error
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(printable(f"{place}{error.strerror or error}.")) from error


def _stop(number: int, _: object) -> None:
    """End as Ctrl-C does, so that unfinished files and workers are removed. A second signal must not cut that short."""
    for other in _STOPS:
        if signal.getsignal(other) is _stop:
            signal.signal(other, signal.SIG_IGN)
    raise KeyboardInterrupt(number)


def _flush_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes again as it exits, and would print the same failure as a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(__version__, prog_name="arabsa")
def main() -> None:
    """Find what Arabic reviews praise and blame, in which words, and why."""
