"""The faults. Each strikes while the crowd plays, fails unless it is seen to have struck, and then mends its cause."""

import errno
import resource
import shutil
import sqlite3
from contextlib import closing, contextmanager, suppress
from uuid import uuid4

import psutil

from tests.system.client import PATIENCE
from tests.system.faults import signs, traps
from tests.system.faults.services import family_of, frozen, kill

CACHE_IS_DOWN = "The cache is out of reach"
#: Refusals enough for an outage to span a sweep or two.
MANY = 20


def kill_a_web_process_before_it_answers_a_stored_move(stage, crowd):
    web = stage.server.role("web")
    with signs.clients_get(crowd, None), _caught(crowd, traps.MOVE_STORED) as process:
        assert process.parent() == web
        before = set(web.children())
        kill([process])
    crowd.wait_for(lambda: set(web.children()) - before, "a new web process")


def kill_the_worker_in_a_close(stage, crowd):
    with signs.logged(crowd, "Started worker"), _caught_in_a_close(crowd) as process:
        worker = family_of(stage.server.role("worker").pid)
        assert process in worker
        kill(worker)


def kill_one_worker_process_while_it_rates(stage, crowd):
    with signs.logged(crowd, "signal 9"), _caught(crowd, traps.RATINGS_WRITTEN) as process:
        assert process.parent() == stage.server.role("worker")
        kill([process])


def kill_beat(stage, crowd):
    with signs.logged(crowd, "Started beat"):
        kill([stage.server.role("beat")])


def kill_everything_in_a_close(stage, crowd):
    with signs.clients_get(crowd, None), _caught_in_a_close(crowd):
        kill(family_of(stage.server.process.pid))
    assert not stage.server.is_ready()
    stage.server.start()


def run_two_beats_and_two_workers(stage, crowd):
    beat, worker = stage.server.spawn("beat"), stage.server.spawn("worker", "--processes", "2")
    # With the first two frozen, only the second two can announce the close of a new tournament.
    with frozen(stage.server.role("beat").pid), frozen(stage.server.role("worker").pid):
        event = signs.a_whole_tournament_is_played(crowd)
        crowd.wait_for(lambda: event.id in signs.announced_closes(crowd), "the second beat and worker to work")
    signs.a_close_is_announced(crowd)
    for process in (beat, worker):
        kill(family_of(process.pid))


def restart_postgres(stage, crowd):
    with signs.clients_get(crowd, 503, MANY), _caught(crowd, traps.MOVE_STORED):
        stage.postgres.stop()
    stage.server.client().get(f"{stage.server.url}/healthz", expect=503)
    stage.postgres.start()


def crash_postgres_in_a_close(stage, crowd):
    with signs.clients_get(crowd, 503, MANY), _caught_in_a_close(crowd):
        stage.postgres.crash()
    stage.postgres.start()
    assert "automatic recovery in progress" in (stage.postgres.folder / "log").read_text()


def flush_redis(stage, crowd):
    with stage.redis.client() as redis:
        crowd.wait_for(lambda: {"db0", "db1"} <= set(redis.info("keyspace")), "the broker and the cache to hold keys")
        redis.set("witness", 1)
        redis.flushall()
        assert not redis.exists("witness")


def stop_redis(stage, crowd):
    stage.redis.stop()
    _play_goes_on_without_redis(crowd)
    stage.redis.start()


def freeze_redis(stage, crowd):
    """It takes connections and never answers, which is harder on its clients than a refusal."""
    with frozen(stage.redis.process.pid):
        _play_goes_on_without_redis(crowd)


def stop_rabbitmq(stage, crowd):
    stage.rabbitmq.stop()
    _play_goes_on_without_the_broker(crowd)
    stage.rabbitmq.start()


def crash_rabbitmq_in_a_close(stage, crowd):
    with _caught_in_a_close(crowd):
        stage.rabbitmq.crash()
    _play_goes_on_without_the_broker(crowd)
    stage.rabbitmq.start()


def freeze_rabbitmq(stage, crowd):
    with frozen(stage.rabbitmq.node().pid):
        _play_goes_on_without_the_broker(crowd)


RABBITMQ_FAULTS = (stop_rabbitmq, crash_rabbitmq_in_a_close, freeze_rabbitmq)


def exceed_the_limit_on_file_size(stage, crowd):
    """As a quota does. It stops the log too."""
    with signs.clients_get(crowd, 503, MANY), _caught(crowd, traps.MOVE_STORED):
        _limit_file_size(stage.server, 0)
    _limit_file_size(stage.server, resource.getrlimit(resource.RLIMIT_FSIZE)[0])


def fill_the_disk(stage, crowd):
    start, ballast = len(crowd.answers), stage.server.data_dir / "ballast"
    ballast.mkdir()
    with _caught(crowd, traps.MOVE_STORED):
        # Or SQLite would write over its old log for a long while before it asked for more room.
        with closing(sqlite3.connect(stage.server.data_dir / "vegas.sqlite3", timeout=PATIENCE)) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        _fill(ballast)

    def still_full_and_refusing():
        _fill(ballast)  # the queues free a little as they drain
        return crowd.count(503, start) >= MANY

    crowd.wait_for(still_full_and_refusing, "the full disk to refuse writes")
    shutil.rmtree(ballast)


def faults_for(stage):
    anywhere = [
        kill_a_web_process_before_it_answers_a_stored_move,
        kill_the_worker_in_a_close,
        kill_one_worker_process_while_it_rates,
        kill_beat,
        kill_everything_in_a_close,
        run_two_beats_and_two_workers,
    ]
    if stage.rabbitmq:
        return [*anywhere, *RABBITMQ_FAULTS]
    if stage.postgres:
        return [*anywhere, restart_postgres, crash_postgres_in_a_close, flush_redis, stop_redis, freeze_redis]
    return [*anywhere, exceed_the_limit_on_file_size, *[fill_the_disk] * stage.has_small_disk]


def _caught(crowd, pattern):
    return traps.caught(crowd.stage.traps, pattern, crowd.wait_for)


@contextmanager
def _caught_in_a_close(crowd):
    with _caught(crowd, traps.CLOSE_WRITTEN) as process:
        assert crowd.read(crowd.organizer, "/tournaments/?role=organizer&status=closing")["results"]
        yield process


def _play_goes_on_without_redis(crowd):
    with signs.logged(crowd, CACHE_IS_DOWN):
        _play_goes_on_without_the_broker(crowd)


def _play_goes_on_without_the_broker(crowd):
    """Up to an organizer's close, which is the one request that sends the broker a message."""
    while (event := signs.a_whole_tournament_is_played(crowd)).timed:
        pass
    assert event.id not in signs.announced_closes(crowd), "A tournament closed, so the broker was not down"


def _limit_file_size(server, size):
    for process in family_of(server.process.pid):
        with suppress(psutil.NoSuchProcess):
            process.rlimit(resource.RLIMIT_FSIZE, (size, process.rlimit(resource.RLIMIT_FSIZE)[1]))


def _fill(ballast):
    """Until there is room neither for a byte nor for an empty file, as on file systems that make inodes as needed."""
    with _until_full(), (ballast / "bytes").open("ab", buffering=0) as file:
        while True:
            file.write(bytes(1 << 20))
    with _until_full():
        while True:
            (ballast / uuid4().hex).touch()


@contextmanager
def _until_full():
    try:
        yield
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
