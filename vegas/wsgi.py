"""The application that the web server runs."""

import os

from django.core.wsgi import get_wsgi_application

from vegas.serving.bodies import with_whole_bodies

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "vegas.settings")

application = with_whole_bodies(get_wsgi_application())
