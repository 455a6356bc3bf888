"""What both apps stand on."""

import vegas.moved_names  # noqa: F401
