"""Counting taps as the page feels them."""

COUNT = "addEventListener('pointerdown', () => (window.taps = (window.taps ?? 0) + 1), true)"


def taps(screen):
    """How many the page has felt since it was last asked."""
    return screen.page.evaluate("() => { const n = window.taps ?? 0; window.taps = 0; return n; }")
