"""Stands in for what a browser with no loudspeaker lacks: voices, and a wait for the first tap."""

# Each utterance lasts until `finish()`, unless `window.hurry` is set.
VOICES = """
    window.said = [];
    window.voices = [
        {name: "Cloud", lang: "en-GB", localService: false, default: true},
        {name: "Albert", lang: "en-US", localService: true, default: false},
        {name: "Home", lang: "en-GB", localService: true, default: false},
        {name: "Heim", lang: "de_DE", localService: true, default: false},
    ];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    window.finish = () => { const was = window.saying; window.saying = null; was?.onend({}); };
    Object.defineProperty(window, "speechSynthesis", {value: {
        getVoices: () => voices,
        cancel() { window.saying = null; },
        speak(utterance) {
            if (!utterance.text) return;
            said.push([utterance.text, utterance.voice.name, utterance.volume]);
            window.saying = utterance;
            utterance.onstart();
            if (window.hurry) setTimeout(finish);
        },
    }});
"""

LOCKED_UNTIL_TAPPED = """
    let tapped = false;
    for (const type of ["click", "keydown"]) addEventListener(type, () => tapped = true, true);
    window.AudioContext = class extends AudioContext {
        get state() { return tapped ? super.state : "suspended"; }
    };
"""


def hold(screen, x, y, until):
    """Press on a square, with the screen's finger or mouse, until `until` returns."""
    x, y = screen.point(x + 0.5, y + 0.5)
    if screen.page.evaluate("navigator.maxTouchPoints"):
        finger = screen.page.context.new_cdp_session(screen.page)
        touch = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
        finger.send("Input.dispatchTouchEvent", touch)
        until()
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    else:
        screen.page.mouse.move(x, y)
        screen.page.mouse.down()
        until()
        screen.page.mouse.move(x + 2, y)
        screen.page.mouse.up()
    screen.settle()
