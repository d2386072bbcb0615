"""Reading a finished picture: what is on it, and what an eye would make of it."""

from io import BytesIO

from PIL import Image, ImageChops, ImageStat

from rendering.font import SMALLEST
from rendering.palette import indexed

PHONE = 400
# Whatever else overlaps, these must be whole.
FOREGROUND = ("text", "die", "slot", "dots", "flipped", "card", "link", "cross", "icon", "played")

# Machado, Oliveira and Fernandes (2009), at full severity. Applied to sRGB values directly.
_PROTANOPIA = (0.152, 1.053, -0.205, 0, 0.115, 0.786, 0.099, 0, -0.004, -0.048, 1.052, 0)
_DEUTERANOPIA = (0.367, 0.861, -0.228, 0, 0.280, 0.673, 0.047, 0, -0.012, 0.043, 0.969, 0)
EYES = {
    "greyscale": lambda image: image.convert("L").convert("RGB"),
    "protanopia": lambda image: image.convert("RGB").convert("RGB", _PROTANOPIA),
    "deuteranopia": lambda image: image.convert("RGB").convert("RGB", _DEUTERANOPIA),
}


def shown(canvas, *kinds):
    return [placed for placed in canvas.placed if placed.sprite.kind in kinds]


def labels(canvas, *kinds):
    return [placed.sprite.label for placed in shown(canvas, *kinds)]


def visible(canvas, placed):
    """How much of a sprite's solid part is still there in the finished pixels, from 0 to 1."""
    image, solid = placed.sprite.image, placed.sprite.mask
    if image.mode == "RGBA":
        solid = image.getchannel("A").point([0] * 255 + [255])
        image = indexed(image.convert("RGB"))
    drawn, found = (
        Image.frombytes("L", image.size, each.tobytes())
        for each in (image, canvas.image.crop(placed.box))
    )
    counts = ImageChops.difference(drawn, found).histogram(solid)
    return counts[0] / sum(counts)


def inside(canvas, box):
    width, height = canvas.image.size
    return box.left >= 0 and box.top >= 0 and box.right <= width and box.bottom <= height


def assert_tidy(canvas, smallest=SMALLEST):
    """Nothing that matters is cut off, covered or too small to read."""
    assert canvas.image.width >= 1000 and canvas.image.height <= 1280
    for placed in shown(canvas, *FOREGROUND):
        what = placed.sprite.kind, placed.sprite.label
        assert inside(canvas, placed.box), what
        assert visible(canvas, placed) == 1, what
        assert (placed.sprite.type_size or smallest) >= smallest, what


def on_a_phone(image, box=None):
    """The picture, or a part of it, at the scale of a phone's chat."""
    part = image.convert("RGB").crop(box)
    size = (round(side * PHONE / image.width) for side in part.size)
    return part.resize(tuple(size), Image.Resampling.LANCZOS)


def recompressed(image):
    """More harshly than Telegram is known to: quality 70, with the colour at half size."""
    jpeg = BytesIO()
    image.convert("RGB").save(jpeg, "JPEG", quality=70, subsampling="4:2:0")
    return Image.open(jpeg)


def unlikeness(one, other):
    """The mean difference of two images, from 0 to 255."""
    return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean) / len(one.getbands())


def brightness(image):
    return ImageStat.Stat(image.convert("L")).mean[0]


def contrast(image):
    """The WCAG ratio between a patch's darkest and lightest pixels."""
    dark, light = ((value / 255) ** 2.2 + 0.05 for value in image.convert("L").getextrema())
    return light / dark


def around(centre, reach):
    x, y = map(round, centre)
    return x - reach, y - reach, x + reach, y + reach
