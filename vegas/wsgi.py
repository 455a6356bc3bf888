import os

from django.core.wsgi import get_wsgi_application

from vegas.http.content_type import without_charsets

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "vegas.settings")

application = without_charsets(get_wsgi_application())
