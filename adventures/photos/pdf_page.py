"""A program that draws one page of a PDF: `pdf_page.py NUMBER PIXELS < FILE`.

It prints a line of JSON and then a PNG. PDFium is not safe in threads and a page can take any
time to draw, so the server runs this as a process of its own.
"""

import json
import sys

import pypdfium2


def main(number: int, longest_side: int) -> None:
    try:
        document = pypdfium2.PdfDocument(sys.stdin.buffer.read())
    except pypdfium2.PdfiumError as error:
        if error.err_code != pypdfium2.raw.FPDF_ERR_PASSWORD:
            raise
        print(json.dumps({"locked": True}))
        return
    if not 1 <= number <= len(document):
        print(json.dumps({"pages": len(document)}))
        return
    page = document[number - 1]
    image = page.render(scale=longest_side / max(page.get_size())).to_pil()
    text = page.get_textpage().get_text_bounded()
    print(json.dumps({"pages": len(document), "text": text}), flush=True)
    image.save(sys.stdout.buffer, "PNG", compress_level=1)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
