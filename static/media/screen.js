// Lays what is being shown over this screen, and keeps on a phone what has been shown before.

import { loadStyles } from "../table/lazy.js";
import { byId } from "../table/page.js";
import { listen } from "./playing.js";

const CLOSED = `tqt-closed-${location.pathname}`;
const SMALLEST_PERCENT = 30;
const MANY_LETTERS = 200;

const slot = byId("media-slot");
const closed = new Set(JSON.parse(localStorage.getItem(CLOSED) ?? "[]"));
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const shelf = element("section", { id: "handouts" });

await loadStyles(new URL("../css/media.css", import.meta.url));
slot.hidden = false;

const remember = () => localStorage.setItem(CLOSED, JSON.stringify([...closed]));

// Nobody scrolls a TV, so a long text takes room from the picture, and is then made smaller.
function fit(dialog) {
  const caption = dialog.querySelector("figcaption");
  dialog.classList.toggle("wordy", caption.textContent.trim().length > MANY_LETTERS);
  for (let size = 100; size >= SMALLEST_PERCENT; size -= 10) {
    caption.style.fontSize = `${size}%`;
    if (caption.scrollHeight <= caption.clientHeight + 1) return;
  }
}

const resizing = new ResizeObserver(([{ target }]) => requestAnimationFrame(() => fit(target.closest("dialog"))));

function open(dialog) {
  // It would take the keyboard from somebody who is writing notes.
  const typing = document.activeElement.closest("#notes textarea");
  if (typing) return typing.addEventListener("blur", () => setTimeout(() => dialog.isConnected && open(dialog)), { once: true });
  for (const other of slot.querySelectorAll("dialog[open]")) other.close();
  dialog.querySelector("img")?.setAttribute("loading", "eager");
  if ("closes" in dialog.dataset) return dialog.showModal();
  dialog.open = true;
  // Its room changes as its picture loads, and as a story card comes beside it.
  resizing.disconnect();
  for (const part of [dialog, ...dialog.querySelectorAll("img")]) resizing.observe(part);
}

function thumbnail(dialog) {
  const button = element("button", { type: "button", className: "parchment", onclick: () => open(dialog) });
  const picture = dialog.querySelector("img, .emblem");
  button.append(picture?.cloneNode(true) ?? "", element("bdi", { textContent: dialog.getAttribute("aria-label") }));
  button.querySelector("img")?.setAttribute("alt", "");
  return button;
}

function fillShelf() {
  const kept = [...slot.querySelectorAll("dialog[data-closes]")].reverse();
  if (!kept.length) return shelf.remove();
  shelf.replaceChildren(element("h2", { textContent: kept[0].dataset.shelf }), ...kept.map(thumbnail));
  (byId("tab-cards") ?? byId("book"))?.prepend(shelf);
}

export function update({ changes, reset }) {
  const own = changes.filter(({ parent }) => parent === slot);
  for (const { old, node } of own) {
    // Undo has taken it back, and the same move may show it again.
    if (!node && closed.delete(old.id)) remember();
    if (node?.matches("[data-up]") && node.isConnected && !closed.has(node.id)) open(node);
  }
  if (own.length) fillShelf();
  document.body.classList.toggle("has-exhibit", Boolean(slot.querySelector("[data-up]")));
  listen(own, reset);
}

slot.addEventListener("close", ({ target }) => {
  closed.add(target.id);
  remember();
}, true);

slot.addEventListener("click", ({ target }) => {
  const zoom = target.closest("[data-zoom]");
  zoom?.setAttribute("aria-pressed", zoom.closest("dialog").classList.toggle("zoomed"));
});
