"""Prometheus metrics at /metrics, for whoever has VEGAS_METRICS_TOKEN. Without one, nothing is measured."""

import json
import os
import time
from collections.abc import Iterator
from functools import cache
from http import HTTPMethod

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.db import Error
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.module_loading import import_string
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, CollectorRegistry, Counter, Histogram, Metric, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector

from vegas.config.logging import route_of
from vegas.exceptions import Problem
from vegas.http.errors import MEDIA_TYPE, problem_response
from vegas.http.middleware import Handler
from vegas.models import Heartbeat
from vegas.monitoring.heartbeats import QUEUES, SWEEP

_OWN = CollectorRegistry()
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
_SECONDS = Histogram(
    "vegas_request_seconds", "Time to answer a request.", ["method", "route", "status"], buckets=_BUCKETS, registry=_OWN
)
_MOVES = Counter("vegas_moves", "Moves acknowledged. A batch counts once.", registry=_OWN)
_REFUSALS = Counter("vegas_refusals", "Requests refused, by the problem's code.", ["code"], registry=_OWN)

_timer = cache(_SECONDS.labels)


def measure_requests(get_response: Handler) -> Handler:
    if not settings.METRICS_TOKEN:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path_info in ("/metrics", "/metrics/"):
            return _scrape(request)
        began = time.perf_counter()
        response = get_response(request)
        _count(request, response, time.perf_counter() - began)
        return response

    return middleware


def heartbeat_ages() -> Iterator[Metric]:
    now = timezone.now()
    ages = {beat.queue: (now - beat.seen_at).total_seconds() for beat in Heartbeat.objects.all()}
    never = float("inf")
    queues = GaugeMetricFamily(
        "vegas_queue_age_seconds", "Time since a pulse from beat last got through the queue.", labels=["queue"]
    )
    for queue in QUEUES:
        queues.add_metric([queue], ages.get(queue, never))
    yield queues
    yield GaugeMetricFamily("vegas_sweep_age_seconds", "Time since a sweep last ended well.", ages.get(SWEEP, never))


def _count(request: HttpRequest, response: HttpResponseBase, seconds: float) -> None:
    # Each label has few values, whatever a client sends.
    method, route = request.method if request.method in HTTPMethod.__members__ else "other", route_of(request)
    _timer(method, route, response.status_code).observe(seconds)
    if response.status_code == 200 and method == "POST" and route.endswith("/moves/"):
        _MOVES.inc()
    elif response.status_code >= 400 and isinstance(response, HttpResponse) and response["Content-Type"] == MEDIA_TYPE:
        _REFUSALS.labels(json.loads(response.content)["code"]).inc()


def _scrape(request: HttpRequest) -> HttpResponse:
    if not constant_time_compare(request.META.get("HTTP_AUTHORIZATION", ""), f"Bearer {settings.METRICS_TOKEN}"):
        return problem_response(Problem("unauthenticated", "Send VEGAS_METRICS_TOKEN as Authorization: Bearer."))
    return HttpResponse(generate_latest(_Everything()), content_type=CONTENT_TYPE_PLAIN_0_0_4)


class _Everything:
    def collect(self) -> Iterator[Metric]:
        shared = "PROMETHEUS_MULTIPROC_DIR" in os.environ
        yield from (MultiProcessCollector(None) if shared else _OWN).collect()  # type: ignore[no-untyped-call]
        reached = True
        try:
            for collector in settings.METRICS_COLLECTORS:
                yield from import_string(collector)()
        except Error:
            reached = False
        yield GaugeMetricFamily("vegas_database_up", "Whether the database answered this scrape.", reached)
