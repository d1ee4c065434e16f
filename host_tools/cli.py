"""The `refusal-tower` command. Each module in `host_tools.commands` is a subcommand."""

import importlib
import io
import pkgutil
import sys

import click

from host_tools import commands
from host_tools.errors import Problem

INTERRUPTED = 130  # what a shell reports for a program ended by Ctrl-C

# As --help lists them, in the order of need. Every other command is for developers.
_PLAYERS = ("play", "odds", "replay", "review")
_BUILDERS = (
    *("flash", "live", "check-config", "doctor", "pull"),
    *("backup", "restore", "reset", "bundle", "repl"),
)


class Commands(click.Group):
    """Imports a subcommand only when it is wanted, so none pays for another's libraries."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        names = (module.name for module in pkgutil.iter_modules(commands.__path__))
        return sorted(name.replace("_", "-") for name in names if not name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = importlib.import_module(f"{commands.__name__}.{cmd_name.replace('-', '_')}")
        command: click.Command = module.command
        command.name = cmd_name
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        names = self.list_commands(ctx)
        others = [name for name in names if name not in _PLAYERS + _BUILDERS]
        width = max(map(len, names))
        for who, group in (("players", _PLAYERS), ("builders", _BUILDERS), ("developers", others)):
            rows = [
                (name.ljust(width), command.get_short_help_str(formatter.width - width - 6))
                for name in group
                if (command := self.get_command(ctx, name))
            ]
            with formatter.section(f"For {who}"):
                formatter.write_dl(rows)

    def invoke(self, ctx: click.Context) -> object:
        try:
            result = super().invoke(ctx)
            click.echo(nl=False)  # flushes while click can still handle a closed pipe
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)
        except BrokenPipeError:
            raise  # click exits quietly
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            raise Problem(f"{where}{error.strerror or error}") from error
        return result


@click.group(
    cls=Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="Run 'refusal-tower COMMAND --help' for the options of one command.",
)
@click.version_option(package_name="refusal-tower", prog_name="refusal-tower")
def cli() -> None:
    """Refusal, the bar dice game, on an LED tower.

    New here? 'refusal-tower play' opens a simulated tower in your browser, for 2 to 8 players.
    """


def main() -> None:
    """Run the command line."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # the console may not be UTF-8
    cli(prog_name="refusal-tower")
