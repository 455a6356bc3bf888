from django.urls import path

from vegas.api import docs

urlpatterns = [path("schema/", docs.OpenApi.as_view())]
