"""The OpenAPI schema, made from each handler's `Operation`."""

from vegas.api.schema.operations import Schema

__all__ = ["Schema"]
