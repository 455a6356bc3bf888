from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from vegas.celery import app


class Command(BaseCommand):
    help = "Run a background task here, with the tasks that it starts, so that breakpoint() works in them."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", nargs="?", help="Such as tournaments.tasks.sweep. Leave it out for a list.")
        parser.add_argument("ids", nargs="*", help="The task's arguments.")

    def handle(self, *args: Any, name: str | None, ids: list[str], **options: Any) -> None:
        app.loader.import_default_modules()
        names = sorted(task for task in app.tasks if not task.startswith("celery."))
        if name is None:
            self.stdout.write("\n".join(names))
            return
        if name not in names:
            raise CommandError(f"There is no task {name!r}. Leave out the name for a list.")
        app.conf.task_always_eager = True
        app.tasks[name](*ids)
