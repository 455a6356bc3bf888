from importlib import import_module

from django.apps import AppConfig


class VegasConfig(AppConfig):
    name = "vegas"

    def ready(self) -> None:
        # Here and not in __init__, so that commands without a database start without Celery.
        import_module("vegas.celery")
