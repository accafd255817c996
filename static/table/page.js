// Applies the server's updates to the page.

import { patch, patchAttributes } from "./patch.js";

const LOG_LINES = 300;
const LOG_END_PX = 24;
const TOAST_MS = 4500;
// Classes for the body. With :has() there, every change to the page would be matched against all of it.
const FLAGS = {
  "has-bots": "#bots",
  "has-darkness": "#darkness",
  "has-floor-plan": "#floor-plan",
  "has-glance": "#glance",
  "has-menu": "#menus > div",
  "has-prompt": "#prompt",
};

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const stamps = new Map();
export const byId = (id) => document.getElementById(id);
export const calm = () => reducedMotion.matches;

const shown = new Map();
let toastTimer;
let logShows = false;
let logAtEnd = true;
let logTop = 0;

export function toast(text, rule) {
  const box = byId("toast");
  box.textContent = text ?? box.dataset.offline;
  if (rule) box.append(Object.assign(document.createElement("cite"), { textContent: rule }));
  box.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (box.hidden = true), TOAST_MS);
}

// For an `import()` that a break cut off: the browser remembers the failure until the page is loaded again.
export const reloadWhenBack = () => document.addEventListener("table-reset", () => location.reload());

function parse(parent, html) {
  const context = parent.cloneNode();
  context.innerHTML = html;
  return context.firstElementChild;
}

// Keeps the keyboard's place when the control under it is redrawn.
function refocus(old, node, focused) {
  const controls = (root) => [root, ...root.querySelectorAll("button, select, summary")];
  controls(node)[controls(old).indexOf(focused)]?.focus({ preventScroll: true });
}

function setFlags() {
  for (const [name, selector] of Object.entries(FLAGS)) document.body.classList.toggle(name, Boolean(document.querySelector(selector)));
}

function edited([id, head, middle, tail]) {
  const { parentId, html } = shown.get(id);
  const now = html.slice(0, head) + middle + html.slice(html.length - tail);
  // A figure that moves changes only its start tag, and its drawing need not be parsed again.
  const [contents, tagEnd] = [html.slice(html.indexOf(">")), now.indexOf(">")];
  return [parentId, now, now.slice(tagEnd) === contents && now.slice(0, tagEnd + 1)];
}

function setFragments(update) {
  const changes = [];
  const unwanted = new Set(update.reset ? shown.keys() : update.drop);
  for (const [parentId, html, startTag] of [...(update.edit ?? []).map(edited), ...(update.set ?? [])]) {
    const parent = byId(parentId);
    const patches = parent.hasAttribute("data-patch");
    const node = parse(parent, (patches && startTag) || html);
    const old = byId(node.id);
    unwanted.delete(node.id);
    // After a reconnection most of the screen is as it was, a half-tapped roll included.
    if (shown.get(node.id)?.html === html) continue;
    shown.set(node.id, { parentId, html });
    if (node.id === "phase") document.body.dataset.phase = node.dataset.phase;
    // Where a slot asks for it the node stays, and `old` is a childless copy of what it was.
    if (old?.nodeName === node.nodeName && patches) {
      changes.push({ parent, old: old.cloneNode(), node: old });
      (startTag ? patchAttributes : patch)(old, node);
      continue;
    }
    const focused = document.activeElement;
    if (old) old.replaceWith(node);
    else parent.append(node);
    if (old?.contains(focused)) refocus(old, node, focused);
    changes.push({ parent, old, node });
  }
  for (const id of unwanted) {
    const old = byId(id);
    changes.push({ parent: old.parentNode, old, node: null });
    old.remove();
    shown.delete(id);
  }
  if (changes.length) setFlags();
  return changes;
}

function followLog() {
  if (logAtEnd) log.scrollTop = log.scrollHeight;
  logTop = log.scrollTop;
}

function writeLog({ reset, unlog = 0, log: lines = [] }) {
  if (!log || !(reset || unlog || lines.length)) return [];
  if (reset) {
    log.replaceChildren();
    logAtEnd = true;
  }
  for (let n = 0; n < unlog; n++) log.lastElementChild?.remove();
  const added = lines.map((html) => log.appendChild(parse(log, html)));
  // Whoever has scrolled back keeps their place, and the lines above it.
  while (logAtEnd && log.childElementCount > LOG_LINES) log.firstElementChild.remove();
  // Losing those lines scrolls it up, which is not the reader's doing.
  logTop = 0;
  if (logShows) requestAnimationFrame(followLog);
  return added;
}

export function apply(update) {
  if (update.reset) stamps.clear();
  for (const [seat, stamp] of Object.entries(update.stamps ?? {})) stamps.set(seat, stamp);
  if (update.refused) toast(update.refused.text, update.refused.rule);
  if (update.reset && document.body.hasAttribute("aria-busy") && update.afterBreak) toast(byId("toast").dataset.unsure);
  if (update.done || update.reset) document.body.removeAttribute("aria-busy");
  return { changes: setFragments(update), lines: writeLog(update), reset: Boolean(update.reset) };
}

// The log shrinks when a question or a menu opens above it.
const log = byId("log");
if (log) {
  new ResizeObserver(([{ contentRect }]) => {
    logShows = contentRect.width > 0;
    followLog();
  }).observe(log);
  log.addEventListener("scroll", () => {
    if (log.scrollHeight - log.scrollTop - log.clientHeight < LOG_END_PX) logAtEnd = true;
    else if (log.scrollTop < logTop) logAtEnd = false;
    if (!logAtEnd) document.dispatchEvent(new Event("log-back"));
    logTop = log.scrollTop;
  });
}
