from functools import cache
from pathlib import Path

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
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


@require_safe
def shell(request: HttpRequest, **_: str) -> HttpResponse:
    """The same page at every address, so opening a link reads, spends and reveals nothing."""
    return HttpResponse(_page(), headers={"Content-Security-Policy": POLICY, "Cache-Control": "no-cache"})


@cache
def _page() -> str:
    # Naming every module lets the browser fetch them together, and not one import after another.
    return render_to_string("web/shell.html", {"styles": _files("*.css"), "modules": _files("*.js")})


def _files(pattern: str) -> list[str]:
    return sorted(path.relative_to(STATIC).as_posix() for path in STATIC.rglob(pattern))
