"""`make schema`: write docs/openapi.yaml again, unless it would break a released schema."""

import json
import os

import click
import django
from drf_spectacular.drainage import GENERATOR_STATS

from tests.contract import releases
from tests.contract.compatibility import breaks
from tests.contract.files import COMMITTED, RELEASED, name_of, released


@click.command()
@click.option("--release", is_flag=True, help="Also keep it, and data as this version stores it, for later tests.")
def main(release):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from drf_spectacular.renderers import OpenApiYamlRenderer

    from vegas.api.schema.document import document

    schema = document().content
    if GENERATOR_STATS:
        raise click.ClickException("Mend the warnings above first.")
    for name, old in released().items():
        if found := breaks(old, schema):
            raise click.ClickException("\n  ".join([f"This would break clients of the released {name}:", *found]))
    COMMITTED.write_bytes(OpenApiYamlRenderer().render(schema))
    if release:
        content = json.dumps(schema, separators=(",", ":")).encode()
        RELEASED.mkdir(exist_ok=True)
        (RELEASED / name_of(content)).write_bytes(content)
        releases.store()


main()
