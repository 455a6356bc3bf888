"""A webhook as a message for a channel. Players' names stay text there, and mention nobody."""

import html
import json
import re
from datetime import datetime

from tournaments.webhooks.models import WebhookEvent, WebhookFormat
from tournaments.webhooks.payloads import Data

#: What a channel hears unless it asks for more.
USUAL_EVENTS = [WebhookEvent.OPENED, WebhookEvent.CLOSED, WebhookEvent.REVISED]
_LEADERS = 5
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")


def message(format: str, body: str) -> str:
    """`body` is the payload as it is stored."""
    payload = json.loads(body)
    text, url = "\n".join(_lines(payload["type"], payload["data"])), payload["data"]["tournament"]["url"]
    if format == WebhookFormat.DISCORD:
        escaped = _PUNCTUATION.sub(r"\\\g<0>", text)
        return json.dumps({"content": f"{escaped}\n{url}", "allowed_mentions": {"parse": []}})
    blocks = [
        {"type": "section", "text": {"type": "plain_text", "text": html.escape(text, quote=False), "emoji": False}},
        {"type": "section", "text": {"type": "mrkdwn", "text": f"<{url}>"}},
    ]
    return json.dumps({"text": html.escape(text, quote=False), "mrkdwn": False, "blocks": blocks})


def _lines(type: str, data: Data) -> list[str]:
    """No score shows before the close, since the channel is not the organizer."""
    name = data["tournament"]["name"]
    if type == WebhookEvent.OPENED:
        return [f"♠ {name} is open until {datetime.fromisoformat(data['tournament']['closes_at']):%a %d %b, %H:%M} UTC"]
    if type == WebhookEvent.ENTERED:
        return [f"{data['player']['name']} has entered {name}"]
    if type == WebhookEvent.FINISHED:
        return [f"{data['player']['name']} has played deal {data['game']['deal_number']} of {name}"]
    heading = f"🏆 {name}: {'revised results' if type == WebhookEvent.REVISED else 'results'}"
    places = [f"{row['rank']}. {row['player']['name']} ({row['points']:g})" for row in data["leaders"][:_LEADERS]]
    return [heading, *(places or ["Nobody played"])]
