// Keyboard shortcuts. The `?` overlay lists them, and each of its rows names the control that its key presses.

import { byId } from "./page.js";

const ANSWERS = "#prompt :is([data-face], .numbers button, .options button), #menus button";

const overlay = byId("keys");
const usable = (selector) => [...document.querySelectorAll(selector)].filter((control) => control.checkVisibility?.() ?? control.offsetParent);

export const isTyping = ({ target }) => target.matches("input, select, textarea") || Boolean(target.closest("dialog"));

// With a choice of controls the key goes from one to the next, and Enter presses it.
function press(selector) {
  const controls = usable(selector);
  if (controls.length === 1) controls[0].click();
  else controls[(controls.indexOf(document.activeElement) + 1) % controls.length]?.focus();
}

const toggleOverlay = () => (overlay.open ? overlay.close() : overlay.showModal());

document.addEventListener("keydown", (event) => {
  const { key, ctrlKey, metaKey, altKey, shiftKey, repeat } = event;
  document.body.classList.add("keyboard");
  if (key === "?" && overlay && (overlay.open || !isTyping(event))) return toggleOverlay();
  if (isTyping(event) || altKey) return;
  const letter = key.toLowerCase();
  if (ctrlKey || metaKey) {
    if (letter !== "z") return;
    event.preventDefault();
    return press(shiftKey ? "#redo" : "#undo");
  }
  // A key that is held down must not end one turn after another.
  if (repeat) return;
  if (/^[1-9]$/.test(key)) return usable(ANSWERS)[key - 1]?.click();
  const row = [...(overlay?.querySelectorAll("[data-key]") ?? [])].find((each) => each.dataset.key === letter);
  if (!row) return;
  // The letter would otherwise land in a search box that it opens.
  event.preventDefault();
  press(row.dataset.presses);
});

document.addEventListener("pointerdown", () => document.body.classList.remove("keyboard"));
document.addEventListener("click", ({ target }) => {
  if (target === overlay || target.closest("[data-keys]")) toggleOverlay();
});

// Somebody at the keyboard is taken to whatever has come up for an answer.
export function followFocus({ changes }) {
  if (!document.body.classList.contains("keyboard") || isTyping({ target: document.activeElement })) return;
  const asking = changes.find(({ old, node }) => node?.id === "prompt" || (!old && node?.matches(".scroll, #menus > *")));
  if (asking) usable(`#${CSS.escape(asking.node.id)} :is(.primary, [data-face], .numbers button, .options button, .spell, .button)`)[0]?.focus();
}
