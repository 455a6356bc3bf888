"""Work that the first release still owed is done after the upgrade, and none of it twice."""

import json
from contextlib import closing

from tests.contract.releases import ENV, STORED
from tests.system.servers import POSTGRES_URL, Server

UPGRADE = """
import json, sys
from django.core.management import call_command
from django.db import connection
from tournaments.models import Notice
from tournaments.people import tasks
from tournaments.people.models import Rating
from tournaments.webhooks.models import Delivery
from vegas.db.backups.restore import restore

def one(statement):
    with connection.cursor() as cursor:
        cursor.execute(statement)
        return cursor.description and cursor.fetchone()[0]

restore(open(sys.stdin.read(), "rb"))
counts = ["SELECT count(*) FROM " + table for table in ("tournaments_notice", "people_rating", "webhooks_delivery")]
before = list(map(one, counts))

# As if the server had stopped with one close unnoticed, others half told, and a webhook to retry.
rated = "(SELECT id FROM tournaments_tournament WHERE rated)"
one("DELETE FROM tournaments_notice WHERE kind = 'result'")
one(f"DELETE FROM people_bulletin WHERE tournament_id IN {rated}")
one("UPDATE people_bulletin SET owed = true, told_up_to = NULL WHERE kind = 'result'")
one("DELETE FROM people_rating")
one("DELETE FROM people_ratedevent")
one("UPDATE webhooks_delivery SET failures = 3")
first = "(SELECT id FROM webhooks_delivery ORDER BY id LIMIT 1)"
one(f"UPDATE webhooks_delivery SET status = 'delivered', next_attempt_at = NULL WHERE id = {first}")
assert list(map(one, counts)) != before

call_command("migrate", verbosity=0)
for _ in range(3):
    tasks.catch_up()
retried = Delivery.objects.due().filter(tries=3).count()
print(json.dumps([before, [Notice.objects.count(), Rating.objects.count(), retried + 1]]))
"""


def test_owed_notices_ratings_and_webhooks_survive_the_upgrade():
    with closing(Server(postgres=bool(POSTGRES_URL), env=ENV)) as server:
        backup = str(STORED / "6e45ca508cf587ea.backup")
        done = server.run("manage", "shell", "-v0", "-c", f"exec({UPGRADE!r}, {{}})", input=backup)
    before, after = json.loads(done.stdout)
    assert after == before
    assert min(before) > 1
