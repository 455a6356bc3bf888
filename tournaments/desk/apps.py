from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps


class DeskConfig(AppConfig):
    name = "tournaments.desk"
    default = True


class DeskSiteConfig(admin_apps.AdminConfig):
    default = False
    default_site = "unfold.sites.UnfoldAdminSite"
