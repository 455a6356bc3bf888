"""A PostgreSQL, a Redis, a RabbitMQ and a disk that belong to one test, which may therefore break them."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import kombu
import psutil
import psycopg
import redis

from tests.system.client import PATIENCE, wait_until
from tests.system.servers import is_running


def postgres_programs():
    """The folder of initdb and postgres, or None. Debian keeps it off the path."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


def are_installed():
    return bool(postgres_programs() and shutil.which("redis-server"))


def rabbitmq_program():
    """Or None. The one on Debian's path would run the machine's own node, as another user."""
    return shutil.which("rabbitmq-server", path=f"/usr/lib/rabbitmq/bin:{os.environ['PATH']}")


def reserve_port():
    """A socket that keeps its port from strangers while the server that listens there is down."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    return holder


def family_of(pid):
    process = psutil.Process(pid)
    return [process, *process.children(recursive=True)]


def kill(processes):
    """`kill -9`, returning once all are dead."""
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    wait_until(lambda: not any(map(is_running, processes)), what="killed processes to end")


@contextmanager
def frozen(pid):
    os.kill(pid, signal.SIGSTOP)
    try:
        wait_until(lambda: psutil.Process(pid).status() == psutil.STATUS_STOPPED, what="a process to freeze")
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


@contextmanager
def small_disk(folder, megabytes):
    """Make the folder a file system of its own. Yields False where this user may not mount one."""
    folder.mkdir(exist_ok=True)
    mount = ["mount", "-t", "tmpfs", "-o", f"size={megabytes}m,nr_inodes=2000,mode=700", "tmpfs", folder]
    mounted = os.geteuid() == 0 and subprocess.run(mount, capture_output=True).returncode == 0
    try:
        yield mounted
    finally:
        if mounted:
            subprocess.run(["umount", "--lazy", folder], check=True)


class _Service:
    """On a loopback port and in a temporary folder. It may be stopped or crashed, and started again."""

    #: For `Popen`.
    options = {}
    stop_signal = signal.SIGINT

    def __enter__(self):
        with ExitStack() as cleanup:
            self.port = cleanup.enter_context(reserve_port()).getsockname()[1]
            self.folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="vegas-service-")))
            self.process = None
            self.prepare(cleanup)
            cleanup.callback(self.stop)
            self.start()
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *error):
        self._cleanup.close()

    def prepare(self, cleanup):
        pass

    def start(self):
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(self.command(), cwd=self.folder, stdout=log, stderr=log, **self.options)
        wait_until(lambda: self.process.poll() is not None or self.answers(), what=f"{type(self).__name__} to start")
        assert self.process.poll() is None, (self.folder / "log").read_text()

    def stop(self):
        if self.process:
            self.process.send_signal(self.stop_signal)
            self.process.wait(PATIENCE)

    def crash(self):
        # Frozen, so that it starts no child after they are listed.
        os.kill(self.process.pid, signal.SIGSTOP)
        kill(family_of(self.process.pid))
        self.process.wait(PATIENCE)


class Postgres(_Service):
    @property
    def url(self):
        return f"postgres://vegas@127.0.0.1:{self.port}/postgres"

    def prepare(self, cleanup):
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            self.options = {"user": "postgres", "group": "postgres", "extra_groups": []}
            shutil.chown(self.folder, "postgres", "postgres")
        arguments = ["--username=vegas", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"]
        command = [postgres_programs() / "initdb", *arguments, "data"]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, **self.options)
        assert done.returncode == 0, done.stderr

    def command(self):
        return [postgres_programs() / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]

    def answers(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url):
            return True
        return False


class Redis(_Service):
    """It keeps nothing on disk, so it comes back empty."""

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"

    def command(self):
        return ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def client(self):
        return redis.Redis.from_url(self.url)

    def answers(self):
        with suppress(redis.RedisError), self.client() as client:
            return client.ping()
        return False


class _PortMapper(_Service):
    """An Erlang node registers with one, and would otherwise use the machine's or leave one running."""

    # It sets no handler, and a job in the background inherits a SIGINT that is ignored.
    stop_signal = signal.SIGTERM

    def command(self):
        return ["epmd", "-address", "127.0.0.1", "-port", str(self.port)]

    def answers(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False


class RabbitMQ(_Service):
    stop_signal = signal.SIGTERM

    @property
    def url(self):
        return f"amqp://127.0.0.1:{self.port}//"

    def prepare(self, cleanup):
        (self.folder / "rabbitmq.conf").write_text(f"listeners.tcp.only = 127.0.0.1:{self.port}\n")
        files = {"CONFIG_FILE": "rabbitmq.conf", "CONF_ENV_FILE": "none", "ADVANCED_CONFIG_FILE": "none.config"}
        files |= {"MNESIA_BASE": "data", "LOG_BASE": "logs", "ENABLED_PLUGINS_FILE": "plugins"}
        env = {
            **{f"RABBITMQ_{name}": str(self.folder / file) for name, file in files.items()},
            "RABBITMQ_NODENAME": f"vegas{self.port}@localhost",
            "RABBITMQ_DIST_PORT": str(cleanup.enter_context(reserve_port()).getsockname()[1]),
            "ERL_EPMD_PORT": str(cleanup.enter_context(_PortMapper()).port),
            "ERL_FLAGS": "-kernel inet_dist_use_interface {127,0,0,1}",
            "HOME": str(self.folder),
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
        }
        self.options = {"env": env, "stdin": subprocess.DEVNULL}

    def command(self):
        return [rabbitmq_program()]

    def node(self):
        return next(process for process in family_of(self.process.pid) if process.name().startswith("beam"))

    def answers(self):
        with suppress(OSError), kombu.Connection(self.url) as connection:
            return connection.connect()
        return False


def settings_for(postgres, redis, rabbitmq=None):
    broker = rabbitmq.url if rabbitmq else f"{redis.url}/0"
    return {"DATABASE_URL": postgres.url, "CELERY_BROKER_URL": broker, "CACHE_URL": f"{redis.url}/1"}
