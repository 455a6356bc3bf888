from collections.abc import Mapping
from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.html import format_html_join
from django.views.decorators.http import require_safe

STATIC = Path(__file__).parent / "static"

POLICY = "; ".join(
    [
        "default-src 'none'",
        *(f"{kind}-src 'self'" for kind in ("script", "style", "img", "font", "connect")),
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        "require-trusted-types-for 'script'",
    ]
)


USUAL_TAGS = {"title": "Vegas Solitaire", "description": "The same cards for everyone. Type a name and play."}


@require_safe
def shell(request: HttpRequest, tags: Mapping[str, str] = USUAL_TAGS, **_: str) -> HttpResponse:
    """The same page at every address but for its Open Graph `tags`, so opening a link spends nothing."""
    head, body = _page().split("</head>")
    tags = {"image": settings.PUBLIC_URL + static("web/preview.png"), **tags}
    meta = format_html_join("", '  <meta property="og:{}" content="{}">\n', tags.items())
    headers = {"Content-Security-Policy": POLICY, "Cache-Control": "no-cache"}
    return HttpResponse(f"{head}{meta}</head>{body}", headers=headers)


@cache
def _page() -> str:
    # Naming every module lets the browser fetch them together, and not one import after another.
    return render_to_string("web/shell.html", {"styles": _files("*.css"), "modules": _files("*.js")})


def _files(pattern: str) -> list[str]:
    return sorted(path.relative_to(STATIC).as_posix() for path in STATIC.rglob(pattern))
