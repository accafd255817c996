"""What a phone downloads, and how long it takes to apply a move, measured in Chromium."""

import json
import statistics

from websockets.sync.client import connect

from tests.support.browser.screens import chromium

THROTTLE = 4
# Times the page's own handler, and the style and layout that it leaves to be done. Then adds the
# next frame, from its first callback to a task queued behind its paint, so that work put off shows.
STOPWATCH = """
window.applied = [];
window.framed = [];
function timeFrame(record) {
  requestAnimationFrame(() => {
    const start = performance.now();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => record(performance.now() - start);
    port2.postMessage(null);
  });
}
const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
Object.defineProperty(WebSocket.prototype, "onmessage", {
  set(handler) {
    set.call(this, handler && ((message) => {
      if (message.data === "{}") return handler(message);
      timeFrame((frame) => framed.push(spent + frame));
      const start = performance.now();
      handler(message);
      document.getElementById("figures").getBoundingClientRect();
      const spent = performance.now() - start;
      applied.push(spent);
    }));
  },
});
"""
DOWNLOADED = """
performance.getEntriesByType("resource")
  .filter(({ name }) => /\\.(js|css)$/.test(name))
  .reduce((sum, each) => sum + each.encodedBodySize, 0)
"""


def measure(server, prepared):
    key, screens = prepared["key"], prepared["screens"]
    address = f"ws://127.0.0.1:{server.port}/ws/{key}/master/"
    sign_in = {"Cookie": screens["ew"][1]}
    name, value = screens["barbarian"][1].split("=")
    with chromium() as browser, connect(address, additional_headers=sign_in, proxy=None) as ew:
        phone = browser.new_context(viewport={"width": 360, "height": 740}, is_mobile=True)
        phone.add_cookies([{"name": name, "value": value, "url": server.url}])
        phone.add_init_script(STOPWATCH)
        page = phone.new_page()
        page.goto(f"{server.url}/t/{key}/phone/")
        page.locator("#f-barbarian").wait_for()
        downloaded = page.evaluate(DOWNLOADED)
        phone.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
        times, frames = [], []
        for _seat, command, kind in prepared["script"]:
            page.evaluate("applied.length = framed.length = 0")
            ew.send(json.dumps({"do": "play", "command": command}))
            while not (update := json.loads(ew.recv(30))).get("done"):
                pass
            assert "refused" not in update, update
            page.wait_for_timeout(250)
            page.wait_for_function("() => framed.length >= applied.length", polling=50)
            if kind == "step":
                times += page.evaluate("applied")
                frames += page.evaluate("framed")
    return {
        "phone_assets_kb": downloaded / 1000,
        "phone_apply_ms": statistics.median(times),
        "phone_frame_ms": statistics.median(frames),
    }
