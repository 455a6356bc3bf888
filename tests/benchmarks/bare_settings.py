"""The real settings, with the routes of `bare_urls`."""

from vegas.settings import *  # noqa: F403

ROOT_URLCONF = "tests.benchmarks.bare_urls"
