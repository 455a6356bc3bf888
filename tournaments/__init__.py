"""Many players on the same deals."""

import vegas.moved_names  # noqa: F401
