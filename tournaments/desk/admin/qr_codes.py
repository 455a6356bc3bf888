"""Links as QR codes, and whether other devices can follow them."""

import ipaddress
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.utils.safestring import SafeString, mark_safe


def qr_code(url: str) -> SafeString:
    # A fixed mask, since trying all eight takes most of the time of a sheet of slips.
    code = segno.make_qr(url, error="m", mask=2)
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None, title="QR code"))


def reach_warning() -> str:
    host = (urlsplit(settings.PUBLIC_URL).hostname or "").rstrip(".")
    try:
        address = ipaddress.ip_address(host)
        local = address.is_loopback or address.is_unspecified
    except ValueError:
        local = host.rpartition(".")[2] == "localhost"
    if not local:
        return ""
    return (
        f"Other devices cannot open this link, because {host} means this computer only. Whoever runs the server "
        "should start it with --host 0.0.0.0, or set VEGAS_PUBLIC_URL to an address that players can reach."
    )
