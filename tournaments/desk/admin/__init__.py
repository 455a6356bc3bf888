"""The admin panel. Its pages only read, and call the services. `registry` puts them on the site."""
