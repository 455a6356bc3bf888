import base64
import io

from django.db import connection
from django.test.utils import CaptureQueriesContext
from openpyxl import Workbook

from tests.api import Player, url
from tournaments.desk.models import Chunk
from tournaments.desk.verification import jobs

WHY = {"reason": "The wifi failed"}


def workbook(*sheets, hidden=()):
    book = Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Sheet {number}")
        sheet.sheet_state = "hidden" if number in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def upload(organizer, event, data, route="import/", status=200, **options):
    file = base64.b64encode(data.encode() if isinstance(data, str) else data).decode()
    return organizer.post(url(event, route), {"file": file, **options}, status)


def actions(result):
    return [row["action"] for row in result["rows"]]


def entrants(organizer, event):
    return [entry["player"]["name"] for entry in organizer.pages(url(event, "entries/"))]


def codes(organizer, event):
    return {slip["name"]: slip["url"].partition("#")[2] for slip in organizer.pages(url(event, "links/"))}


def arrive(code):
    """The guest who spends this link."""
    guest = Player()
    session = guest.post("/auth/link/", {"code": code})
    guest.token, guest.id = session["token"], session["user"]["id"]
    return guest


def rule(organizer, event, player, act, status=200, **body):
    return organizer.post(url(event, f"entries/{player.id}/{act}/"), WHY | body, status)


def rulings(organizer, event):
    """Those since it was created."""
    return list(organizer.pages(url(event, "rulings/")))[:-1]


def download(player, event, name):
    response = player.send("GET", url(event, name))
    assert (response.status_code, response.streaming) == (200, True)
    return b"".join(response.streaming_content)


def queries(action):
    with CaptureQueriesContext(connection) as captured:
        action()
    return len(captured)


def in_the_queue():
    return list(Chunk.objects.owed().filter(tries__gt=0).order_by("pk").values_list("pk", flat=True))


def work():
    """What a worker would do with the chunks that are sent to it."""
    while sent := in_the_queue():
        jobs.check_chunk(str(sent[0]))
