"""A preview as a picture. Letters that its font lacks show as boxes, but the tags beside it have them all."""

from functools import lru_cache
from io import BytesIO
from textwrap import wrap

from django.contrib.staticfiles import finders
from PIL import Image, ImageDraw, ImageFont

SIZE = 1200, 630
_MARGIN = 70
_FELT, _GOLD, _CREAM = "#0a3325", "#e9c46a", "#fbf6e9"
# The admin theme's, which has more scripts than the site's own.
_FONT = "unfold/fonts/inter/Inter-SemiBold.woff2"


@lru_cache(maxsize=64)
def picture(title: str, *lines: str) -> bytes:
    image = Image.new("RGB", SIZE, _FELT)
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((24, 24, SIZE[0] - 24, SIZE[1] - 24), 28, outline=_GOLD, width=3)
    top = _write(pen, 56, "VEGAS SOLITAIRE", 30, _GOLD) + 14
    for line in wrap(title, 28, max_lines=2, placeholder="…"):
        top = _write(pen, top, line, 70, _CREAM)
    for line in lines:
        top = _write(pen, top + 12, line, 40, _GOLD if line.startswith("1. ") else _CREAM)
    image.save(file := BytesIO(), "PNG")
    return file.getvalue()


def _write(pen: ImageDraw.ImageDraw, top: int, text: str, size: int, colour: str) -> int:
    """Smaller, if it would not fit. Returns the top of the next line."""
    font = ImageFont.truetype(str(finders.find(_FONT)), size)
    scale = min(1, (SIZE[0] - 2 * _MARGIN) / (font.getlength(text) or 1))
    pen.text((_MARGIN, top), text, colour, font.font_variant(size=max(8, int(size * scale))))
    return top + round(1.25 * size)
