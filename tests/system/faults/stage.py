"""A server with everything that it stands on, all of it this test's own."""

from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass

from tests.system.faults import services, traps
from tests.system.servers import Server
from tests.tournaments.webhooks.receivers import Receiver

#: Each kind of server, with the services that it stands on.
KINDS = {
    "embedded": (),
    "postgres": (services.Postgres, services.Redis),
    "rabbitmq": (services.Postgres, services.Redis, services.RabbitMQ),
}


@dataclass
class Stage:
    server: Server
    receiver: Receiver
    postgres: services.Postgres | None = None
    redis: services.Redis | None = None
    rabbitmq: services.RabbitMQ | None = None
    has_small_disk: bool = False

    @property
    def traps(self):
        return self.server.folder / "traps"


@contextmanager
def staged(kind):
    with ExitStack() as stack:
        receiver, port = stack.enter_context(Receiver()), stack.enter_context(services.reserve_port())
        own = [stack.enter_context(each()) for each in KINDS[kind]]
        # A turn for every client, so that a read gets past writers who wait behind a trapped close.
        server = stack.enter_context(closing(Server(args=("--processes", "2", "--threads", "8"))))
        server.port = port.getsockname()[1]
        server.url = f"http://127.0.0.1:{server.port}"
        stage = Stage(server, receiver, *own)
        stage.traps.mkdir()
        server.env |= {
            "DJANGO_SETTINGS_MODULE": "tests.system.faults.trapped_settings",
            traps.VARIABLE: str(stage.traps),
            "VEGAS_THROTTLE": "on",  # or nothing would use the cache
            "VEGAS_DAILY_DEAL": "off",
            "VEGAS_WEBHOOKS_ALLOW_PRIVATE": "on",
            # Under a limit on the size of files, Python would leave a cut-off .pyc behind.
            "PYTHONDONTWRITEBYTECODE": "1",
        }
        if own:
            server.env |= services.settings_for(*own)
        else:
            stage.has_small_disk = stack.enter_context(services.small_disk(server.data_dir, megabytes=256))
        try:
            server.start()
            yield stage
        except Exception as error:
            lines = [line for line in server.log.splitlines() if not line.startswith((" ", "Traceback"))]
            error.add_note("\n".join(["The end of the server's log, without stacks:", *lines[-80:]]))
            raise
