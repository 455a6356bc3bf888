"""One player and one deal."""

import vegas.moved_names  # noqa: F401
