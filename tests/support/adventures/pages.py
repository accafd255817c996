"""Small synthetic pages: a clean map, and a PDF with text."""

from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw

from tqt.dungeon.model.grid import around, rectangle

CELLAR = [
    "AAAA##BBBBBB",
    "AAAA##BBBBBB",
    "AAAA..BBBBBB",
    "AAAA#.BBBBBB",
    "#####.######",
    "CCCCC.DDDD##",
    "CCCCC.DDDDEE",
    "CCCCC.DDDDEE",
]
_PIXELS, _MARGIN = 40, 30
_COLOURS = {"light": ("white", "#999"), "dark": ("#c8b898", "#282422")}


@cache
def clean_map(look="dark", format="PNG"):
    """`CELLAR` with thin lines and thick walls, and a margin round it."""
    floor, rock = _COLOURS[look]
    marks = {(x, y): CELLAR[y][x] for x, y in rectangle((0, 0), (12, 8))}
    image = Image.new("RGB", [side * _PIXELS + 2 * _MARGIN for side in (12, 8)], "white")
    pen = ImageDraw.Draw(image)

    def box(*ends):
        return [round(_MARGIN + end * _PIXELS) for end in ends]

    for (x, y), mark in marks.items():
        pen.rectangle(box(x, y, x + 1, y + 1), rock if mark == "#" else floor, "#666")
    for (x, y), mark in marks.items():
        for a, b in around((x, y)):
            if mark != "#" and marks.get((a, b)) != mark:
                ends = max(x, a), max(y, b), min(x, a) + 1, min(y, b) + 1
                pen.line(box(*ends), "black", 7)
    image.save(out := BytesIO(), format)
    return out.getvalue()


def pdf(*texts):
    """A page for each line of text."""
    kids = " ".join(f"{4 + 2 * n} 0 R" for n in range(len(texts)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(texts)}>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ]
    for n, text in enumerate(texts):
        drawing = f"BT /F 12 Tf 20 30 Td ({text}) Tj ET"
        objects += [
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 400 60]"
            f"/Resources<</Font<</F 3 0 R>>>>/Contents {5 + 2 * n} 0 R>>",
            f"<</Length {len(drawing)}>>\nstream\n{drawing}\nendstream",
        ]
    body, index = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for n, each in enumerate(objects, 1):
        index += f"{len(body):010} 00000 n \n"
        body += f"{n} 0 obj\n{each}\nendobj\n"
    trailer = f"trailer<</Size {len(objects) + 1}/Root 1 0 R>>\nstartxref\n{len(body)}\n%%EOF\n"
    return (body + index + trailer).encode()
