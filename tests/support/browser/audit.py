"""What a machine can tell of a page's look and access."""

from axe_playwright_python.base import AXE_SCRIPT

SIZES = [(360, 740), (768, 1024), (1366, 768), (1920, 1080)]

AXE = """async () => {
    const grave = ["serious", "critical"];
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes
        .filter(({ impact }) => grave.includes(impact))
        .map(({ target, failureSummary }) => `${id}: ${target}: ${failureSummary}`));
}"""

LAYOUT = """async (width) => {
    await document.fonts.ready;
    const faults = [];
    const name = (node) => `<${node.localName} ${node.id || node.className}> `
        + node.textContent.trim().slice(0, 40);
    const shown = (node) => node.offsetWidth > 1
        && node.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (document.documentElement.scrollWidth > width) faults.push("the page scrolls sideways");
    const worded = (node) => [...node.childNodes].some((each) => each.wholeText?.trim());
    for (const node of document.querySelectorAll("body :not(svg, svg *, option, textarea)")) {
        if (!(worded(node) || node.matches("button, input, select")) || !shown(node)) continue;
        const style = getComputedStyle(node);
        const box = node.getBoundingClientRect();
        const free = style.textOverflow === "ellipsis" || /auto|scroll/.test(style.overflowX);
        const wide = node.clientWidth && node.scrollWidth > node.clientWidth + 2;
        if (wide && !free && !node.matches("input, select"))
            faults.push(`its text spills: ${name(node)}`);
        const parent = node.parentElement, around = getComputedStyle(parent);
        const held = style.position === "static" && around.overflowX === "visible";
        if (held && parent.clientWidth && box.right > parent.getBoundingClientRect().right + 4)
            faults.push(`it sticks out: ${name(node)}`);
        let frame = node.parentElement;
        while (frame.parentElement && getComputedStyle(frame).overflowX === "visible")
            frame = frame.parentElement;
        const { overflowX, textOverflow } = getComputedStyle(frame);
        if (/auto|scroll/.test(overflowX) || textOverflow === "ellipsis") continue;
        if (frame.clientWidth <= 1) continue; // It is there for screen readers alone.
        const { left, right } = frame.getBoundingClientRect();
        if (style.position !== "fixed" && (box.left < left - 2 || box.right > right + 2))
            faults.push(`cut off: ${name(node)}`);
    }
    return faults;
}"""


def access_faults(page):
    """What axe calls serious or critical."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(AXE)


def layout_faults(page, sizes=SIZES):
    """Sideways scrolling, and words or controls that are cut off, at each size."""
    usual, faults = page.viewport_size, []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        faults += [f"at {width} px, {fault}" for fault in page.evaluate(LAYOUT, width)]
    page.set_viewport_size(usual)
    return faults


def faults(page, sizes=SIZES):
    return access_faults(page) + layout_faults(page, sizes)
