from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps
from django.db.models.signals import post_migrate


class DeskConfig(AppConfig):
    name = "tournaments.desk"
    default = True

    def ready(self) -> None:
        from tournaments.desk.admin import permissions

        post_migrate.connect(permissions.create_group, sender=self)


class DeskSiteConfig(admin_apps.AdminConfig):
    default = False
    default_site = "tournaments.desk.admin.site.DeskSite"

    def ready(self) -> None:
        # Not on import of the admin package, which the site is itself a part of.
        from tournaments.desk.admin import registry

        super().ready()
        registry.register()
