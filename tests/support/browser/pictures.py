"""Bringing pictures into the editor, and placing the map on them."""

from base64 import b64encode

from playwright.sync_api import expect

SLOW = {"timeout": 30_000}
_ON_SCREEN = """([x, y]) => {
    const { width, height } = document.querySelector("#whole-page image").getBBox();
    const point = new DOMPoint(x * width, y * height).matrixTransform(upright.getScreenCTM());
    return [point.x, point.y];
}"""
_SEND = """([how, name, data, text]) => {
    const held = new DataTransfer();
    if (name) held.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt())], name));
    else held.setData("text/plain", text);
    const options = { bubbles: true, cancelable: true, dataTransfer: held, clipboardData: held };
    const kind = how === "drop" ? DragEvent : ClipboardEvent;
    document.activeElement.dispatchEvent(new kind(how, options));
}"""


def as_file(data, name="page.jpg"):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def send_file(page, how, data, name="page.jpg"):
    """`how` is `drop` or `paste`."""
    page.evaluate(_SEND, [how, name, b64encode(data).decode(), ""])


def paste_text(page, text):
    page.evaluate(_SEND, ["paste", "", "", text])


def choose_picture(editor, data, name="page.jpg"):
    editor("#picture").click()
    editor("#picture-file").set_input_files(as_file(data, name))
    expect(editor("#placing")).to_be_visible(**SLOW)


def drag_corner(editor, n, corner):
    """To a place that is given as fractions of the picture."""
    mouse = editor.page.mouse
    editor(".corner circle").nth(n).hover()
    mouse.down()
    mouse.move(*editor.page.evaluate(_ON_SCREEN, list(corner)), steps=2)
    mouse.up()


def lay_it(editor):
    editor("#use-picture").click()
    expect(editor("#placing")).to_be_hidden(**SLOW)
