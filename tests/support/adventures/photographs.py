"""Synthetic photographs: a printed page, skewed, blurred, unevenly lit and compressed."""

from base64 import b64decode
from dataclasses import dataclass, replace
from io import BytesIO
from itertools import pairwise

import numpy as np
from PIL import Image, ImageFilter

from adventures.tracing import perspective
from adventures.tracing.grid import Grid

# In CSS pixels: a sheet of A4, and the margin of print.css.
A4, MARGIN = (794, 1123), 53
FLOOR = """() => {
  const walls = document.querySelector(".atlas .walls");
  const { x, y, width, height } = document.querySelector(".atlas .squares").getBBox();
  const { a, e, f } = walls.getScreenCTM();
  return { box: [x, y, width, height], square: a, zero: [e + scrollX, f + scrollY] };
}"""


@dataclass(frozen=True)
class Sheet:
    """A flat page with a map on it."""

    image: Image.Image
    zero: tuple[float, float]
    """Where the top left corner of square [0, 0] is, in pixels."""
    square: float
    """A square's side in pixels."""
    box: tuple[int, int, int, int]
    """The left, top, width and height of what is drawn, in squares. Replace it for more rock."""

    @property
    def size(self):
        return self.box[2:]

    @property
    def corners(self):
        """In pixels."""
        return perspective.box(*self.size, *self.box[:2]) * self.square + self.zero

    @property
    def grid(self):
        return grid_of(self.corners / self.image.size, self.size)


@dataclass(frozen=True)
class Photograph:
    jpeg: bytes
    grid: Grid
    """The map's true corners, as fractions of the picture, and its size."""

    @property
    def image(self):
        return Image.open(BytesIO(self.jpeg))


def grid_of(corners, size):
    return Grid(tuple(map(tuple, corners.tolist())), tuple(size))


def printed(page, adventure, scale=2.5):
    """The first sheet of an adventure's book page. `page` is signed in, and is left there."""
    viewport = page.viewport_size
    width, height = (side - 2 * MARGIN for side in A4)
    page.set_viewport_size({"width": width, "height": height})
    page.emulate_media(media="print")
    page.goto(f"/adventures/{adventure}/print/")
    page.evaluate("document.fonts.ready")
    found = page.evaluate(FLOOR)
    clip = {"x": 0, "y": 0, "width": width, "height": height, "scale": scale}
    session = page.context.new_cdp_session(page)
    shot = session.send("Page.captureScreenshot", {"clip": clip, "optimizeForSpeed": True})
    session.detach()
    page.emulate_media(media="null")
    page.set_viewport_size(viewport)
    paper = Image.new("RGB", [round(side * scale) for side in A4], "white")
    margin = round(MARGIN * scale)
    paper.paste(Image.open(BytesIO(b64decode(shot["data"]))), (margin, margin))
    zero = tuple(value * scale + margin for value in found["zero"])
    return Sheet(paper, zero, found["square"] * scale, tuple(map(round, found["box"])))


def photograph(sheet, seed=0, size=(1500, 2000), skew=0.07, turn=8, blur=1.5, shade=0.5):
    """The sheet on a table, as a phone would take it.

    Each corner of the paper strays by up to `skew` of its size, and it is turned by up to `turn`
    degrees. `blur` is the greatest radius, in pixels, and `shade` the most light that is lost.
    """
    random = np.random.default_rng(seed)
    paper = perspective.box(*sheet.image.size)
    extent = np.array(sheet.image.size)
    angle = np.radians(random.uniform(-turn, turn))
    rotation = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    lying = (paper - extent / 2 + random.uniform(-skew, skew, (4, 2)) * extent) @ rotation
    lying -= (lying.max(axis=0) + lying.min(axis=0)) / 2
    lying = lying * (size / np.ptp(lying, axis=0)).min() * random.uniform(0.88, 1)
    lying += np.array(size) / 2
    # Shrunk beforehand, since a warp alone would break up the thin lines.
    shrink = min(1, np.hypot(*(lying[1] - lying[0])) / extent[0])
    flat = sheet.image.resize((extent * shrink).round().astype(int).tolist())
    seen = perspective.moved(
        perspective.between(lying, perspective.box(*flat.size)), perspective.box(*size)
    )
    table = "#{:02x}{:02x}{:02x}".format(*random.integers((70, 45, 25), (150, 110, 80)))
    image = perspective.warped(flat, seen, size, fill=table)
    image = image.filter(ImageFilter.GaussianBlur(blur * random.uniform(0.5, 1)))
    pixels = np.asarray(image, np.float32) * 0.9 + 14
    pixels *= _light(random, size, shade)[..., None]
    pixels *= np.array([1, random.uniform(0.92, 1), random.uniform(0.78, 1)], np.float32)
    pixels += random.standard_normal((*size[::-1], 1), np.float32) * random.uniform(2, 6)
    out = BytesIO()
    quality = int(random.integers(60, 90))
    Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(out, "JPEG", quality=quality)
    corners = perspective.moved(perspective.between(paper, lying), sheet.corners)
    return Photograph(out.getvalue(), grid_of(corners / size, sheet.size))


def _light(random, size, shade):
    """A lamp to one side, and the soft edge of a shadow across the page."""
    y, x = np.mgrid[0:1:64j, 0:1:64j]
    lamp, (across, down) = random.uniform(0, 1, 2), random.uniform(0.25, 0.75, 2)
    far = (x - lamp[0]) ** 2 + (y - lamp[1]) ** 2
    angle = random.uniform(0, 2 * np.pi)
    past = (x - across) * np.cos(angle) + (y - down) * np.sin(angle)
    shadow = (1 + np.tanh(past / random.uniform(0.02, 0.1))) / 2
    share = random.uniform(0.2, 0.6)
    light = 1 - shade * random.uniform(0.6, 1) * (share * shadow + (1 - share) * far / far.max())
    return np.asarray(Image.fromarray(light.astype(np.float32)).resize(size))


def bent(sheet, sag=0.25):
    """As in a bound book: the map's middle is `sag` of a square from where its corners put it."""
    (left, _top), (right, _) = sheet.corners[:2]
    width, height = sheet.image.size
    xs = np.linspace(0, width, 41).round().astype(int)
    drops = sag * sheet.square * 4 * (xs - left) * (right - xs) / (right - left) ** 2
    tops = np.stack([xs + drops / 2, drops], axis=1).tolist()
    mesh = [
        ((xs[n], 0, xs[n + 1], height), (x, y, x, y + height, u, v + height, u, v))
        for n, ((x, y), (u, v)) in enumerate(pairwise(tops))
    ]
    image = sheet.image.transform(
        sheet.image.size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR, fillcolor="white"
    )
    return replace(sheet, image=image)


def by_hand(grid, seed=0, slip=0.2):
    """The grid with each corner up to `slip` of a square off, across and down."""
    squares = perspective.box(*grid.size)
    placed = squares + np.random.default_rng(seed).uniform(-slip, slip, (4, 2))
    matrix = perspective.between(squares, np.array(grid.corners))
    return grid_of(perspective.moved(matrix, placed), grid.size)
