"""The `vegas` command. Each command imports what it needs when it runs, so those without a server start quickly."""

import logging
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, cast

import click

from vegas.db.backups import MAX_ROW_MIB

if TYPE_CHECKING:
    from vegas.server.addresses import Address

#: A refresh of standings, a re-verification and a big close may each hold one, and the sweep needs its own.
WORKER_PROCESSES = 4


class AppCommands(click.Group):
    """Adds the commands that the apps declare as `vegas.commands` entry points."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted({*self.commands, *entry_points(group="vegas.commands").names})

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for entry in entry_points(group="vegas.commands", name=cmd_name):
            return cast(click.Command, entry.load())
        return super().get_command(ctx, cmd_name)


@click.group(cls=AppCommands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(package_name="vegas-solitaire", prog_name="vegas")
@click.pass_context
def main(context: click.Context) -> None:
    """A tournament server for Las Vegas Solitaire."""
    if context.invoked_subcommand in ("serve", "solver", "par", "expert") and find_spec("numba") is None:
        raise click.ClickException(
            "The solver needs numba, which is not installed. It has no build for Python 3.14 or later on an Intel Mac, "
            "so install Vegas with Python 3.13 there. In a checkout: rm -r .venv && make run PYTHON=python3.13"
        )


def web_options(command: Callable[..., None]) -> Callable[..., None]:
    options = [
        click.option("--host", default="127.0.0.1", help="The address to listen on; 0.0.0.0 for every network."),
        click.option("--port", default=8000, type=click.IntRange(1, 65535), help="The port to listen on."),
        click.option(
            "--processes",
            default=min(os.cpu_count() or 1, 4),
            show_default="one a core, up to 4",
            type=click.IntRange(1, 256),
            help="Web processes.",
        ),
        click.option("--threads", default=4, type=click.IntRange(1, 64), help="Requests at once in each process."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


@main.command()
@web_options
def serve(host: str, port: int, processes: int, threads: int) -> None:
    """Migrate, then run every role until stopped."""
    address = _claim(host, port)
    _set_up()
    from vegas.server import serve as all_roles

    all_roles.serve(address, processes, threads, WORKER_PROCESSES)


@main.command()
def migrate() -> None:
    """Check the services, and update the database."""
    _set_up()
    from vegas.server import startup

    startup.check_broker_and_cache()
    startup.migrate()


@main.command()
@web_options
def web(host: str, port: int, processes: int, threads: int) -> None:
    """Run only the web server."""
    address = _claim(host, port)
    _set_up_role()
    from vegas.server import processes as server_processes
    from vegas.server import startup

    startup.warn_of_certificates()
    server_processes.web(address.ip, address.port, processes, threads)


@main.command()
@click.option("--processes", default=WORKER_PROCESSES, type=click.IntRange(1, 256), help="Tasks at once.")
def worker(processes: int) -> None:
    """Run only a worker, which closes tournaments."""
    _set_up_celery_role()
    from vegas.server import processes as server_processes

    server_processes.worker(processes)


@main.command()
def solver() -> None:
    """Run only a solver, for par and analysis."""
    _set_up_celery_role()
    from vegas.server import processes as server_processes

    server_processes.solver()


@main.command()
def beat() -> None:
    """Run only beat, which sends the periodic tasks."""
    _set_up_celery_role()
    from vegas.server import processes as server_processes

    server_processes.beat()


@main.command(
    context_settings={"ignore_unknown_options": True, "allow_interspersed_args": False}, add_help_option=False
)
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def manage(arguments: tuple[str, ...]) -> None:
    """Run a Django command, as manage.py does."""
    _set_up()
    from django.core.management import execute_from_command_line

    execute_from_command_line(["vegas manage", *arguments])


@main.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
def backup(file: Path) -> None:
    """Save all data to a new FILE, while the server runs.

    The file holds secret deals and password hashes. With -, it goes to standard output.
    """
    with _transferring():
        from vegas.db.backups import write

        rows = write.write(sys.stdout.buffer) if str(file) == "-" else write.save(file)
    click.echo(f"Saved {rows:,} rows.", err=True)


@main.command()
@click.argument("file", type=click.File("rb"))
@click.option(
    "--max-row-size", default=MAX_ROW_MIB, type=click.IntRange(1, 65_536), help="The longest row to read, in MiB."
)
def restore(file: BinaryIO, max_row_size: int) -> None:
    """Fill a new database, of either kind, from a backup."""
    with _transferring():
        from vegas.db.backups import restore as backup_restore
        from vegas.server import startup

        startup.check_database()
        rows = backup_restore.restore(file, max_row_size)
        startup.migrate()
    click.echo(f"Restored {rows:,} rows.", err=True)


@contextmanager
def _transferring() -> Iterator[None]:
    _set_up()
    from django.db import Error

    from vegas.db.backups.tables import BackupError
    from vegas.server import startup

    startup.reach_database()
    try:
        yield
    except (BackupError, Error, OSError) as error:
        raise click.ClickException(startup.first_line(error)) from None


def _set_up() -> None:
    if sys.platform == "win32":
        raise click.ClickException("The server does not run on Windows itself. Use WSL or the container image.")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "vegas.settings")
    import django

    django.setup()
    logging.captureWarnings(True)


def _claim(host: str, port: int) -> "Address":
    from vegas.server.addresses import Address

    address = Address.claim(host, port)
    address.offer_as_default(host)
    return address


def _set_up_role() -> None:
    """A role starts without its broker and cache, which play does not need, but not without its database."""
    _set_up()
    from django.db import connection

    from vegas.server import startup

    startup.check_database()
    connection.close()


def _set_up_celery_role() -> None:
    _set_up_role()
    from vegas.server import startup

    startup.check_broker_certificate()
