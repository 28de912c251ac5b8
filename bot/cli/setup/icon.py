"""The bot's icon: a score of two hits and a blow, as four pegs."""

from io import BytesIO

from PIL import Image, ImageDraw

_SIZE = 512
_BACKGROUND, _HIT, _BLOW, _MISS = "#353f9c", "#ff6b6b", "#ffffff", "#8891dd"


def draw_icon() -> bytes:
    """Draw the icon as a PNG. The pegs stay inside the circle to which Discord crops it."""
    # Pillow's circles have jagged edges, so it is drawn large and then scaled down.
    side = 4 * _SIZE
    near, far, radius = 0.33 * side, 0.67 * side, 0.14 * side
    image = Image.new("RGB", (side, side), _BACKGROUND)
    pen = ImageDraw.Draw(image)
    pen.circle((near, near), radius, fill=_HIT)
    pen.circle((far, far), radius, fill=_HIT)
    pen.circle((far, near), radius, outline=_BLOW, width=side // 20)
    pen.circle((near, far), radius / 2.5, fill=_MISS)
    png = BytesIO()
    image.resize((_SIZE, _SIZE), Image.Resampling.LANCZOS).save(png, "PNG")
    return png.getvalue()
