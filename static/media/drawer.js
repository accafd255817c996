// The Show pane of the Screens drawer: choosing what to show and to whom, and adding files.

import { isDoubleTap } from "../double-tap.js";
import { request } from "../table/controls.js";
import { loadStyles } from "../table/lazy.js";
import { byId, toast } from "../table/page.js";

const PAUSE_MS = 150;

const pane = byId("show");
const search = byId("show-search");
const form = pane.querySelector("form");
const drawn = new Map();
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
const chosen = () => pane.querySelector("[name=show-to]:checked");
const opened = new Map();
let timer;
let asked = false;
let latest = 0;

await loadStyles(new URL("../css/media-drawer.css", import.meta.url));
pane.hidden = false;

function filter() {
  const wanted = folded(search.value);
  for (const shelf of pane.querySelectorAll("[data-shelf]")) {
    for (const item of shelf.querySelectorAll("li")) item.hidden = !folded(item.textContent).includes(wanted);
    if (!opened.has(shelf.dataset.shelf)) opened.set(shelf.dataset.shelf, shelf.open);
    shelf.hidden = !shelf.querySelector("li:not([hidden])");
    shelf.open = Boolean(wanted) || opened.get(shelf.dataset.shelf);
  }
  byId("show-none").hidden = Boolean(pane.querySelector("[data-shelf]:not([hidden])"));
}

// If the chosen phone has gone, nobody is chosen: what was meant for one must not go to all.
function redraw(html) {
  const to = drawn.size ? chosen()?.value : "";
  for (const part of [...new DOMParser().parseFromString(html, "text/html").body.children]) {
    if (drawn.get(part.id) === part.outerHTML) continue;
    drawn.set(part.id, part.outerHTML);
    byId(part.id).replaceWith(part);
  }
  for (const radio of pane.querySelectorAll("[name=show-to]")) radio.checked = radio.value === to;
  filter();
}

async function refresh() {
  const turn = ++latest;
  const response = await fetch("show/", { redirect: "error" }).catch(() => null);
  const html = response?.ok && (await response.text());
  if (turn !== latest) return;
  if (html) redraw(html);
  else toast(pane.dataset.failed);
}

function refreshSoon() {
  clearTimeout(timer);
  if (pane.offsetParent) timer = setTimeout(refresh, PAUSE_MS);
}

// A figure that comes or goes, a seat or the speaker that changes hands, or something shown or played.
function matters({ parent, old, node }) {
  return ["media-slot", "seating", "sound-slot"].includes(parent.id) || (!(old && node) && (old ?? node).matches('[id^="f-"], .figure'));
}

// Returns why it was refused, if it was.
async function post(body) {
  try {
    const response = await fetch("show/files/", { method: "POST", body, headers: { "X-CSRFToken": pane.dataset.token }, redirect: "error" });
    const { error } = await response.json();
    await refresh();
    return error;
  } catch {
    return pane.dataset.failed;
  }
}

function showFields() {
  const type = form.elements.file.files[0]?.type ?? "";
  for (const label of form.querySelectorAll("[data-for]")) label.hidden = !type.startsWith(label.dataset.for);
  form.elements.page.disabled = form.elements.page.parentNode.hidden;
}

async function remove(ref) {
  if (!confirm(pane.dataset.deleting)) return;
  const error = await post(new URLSearchParams({ remove: ref }));
  if (error) toast(error);
}

pane.addEventListener("click", (event) => {
  const shelf = event.target.closest("[data-shelf] > summary")?.parentNode;
  if (shelf) opened.set(shelf.dataset.shelf, !shelf.open);
  const { show, remove: unwanted } = event.target.closest("button")?.dataset ?? {};
  asked = true;
  if (unwanted) remove(unwanted);
  if (show !== undefined && !isDoubleTap(event)) request({ do: "show", ref: show, to: show && (chosen()?.value ?? "nobody") });
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const [refusal, button] = [form.querySelector("[role=alert]"), form.querySelector("button")];
  refusal.textContent = form.elements.file.files[0].size > form.dataset.most ? form.dataset.tooLarge : "";
  if (refusal.textContent) return;
  button.disabled = true;
  refusal.textContent = (await post(new FormData(form))) ?? "";
  button.disabled = false;
  if (refusal.textContent) return;
  form.reset();
  showFields();
  search.value = "";
  filter();
  byId("show-adding").open = false;
  pane.querySelector("[data-shelf] li:last-child button").focus();
});

form.elements.file.addEventListener("change", showFields);
byId("show-adding").addEventListener("toggle", ({ target }) => target.open && target.scrollIntoView({ block: "nearest" }));
search.addEventListener("input", filter);
pane.parentNode.addEventListener("pane-open", refresh);
document.addEventListener("table-update", ({ detail }) => (detail.reset || detail.changes.some(matters)) && refreshSoon());
document.addEventListener("table-done", () => {
  if (asked) refreshSoon();
  asked = false;
});
