// The Effects section of the Improvise drawer: which form shows, and which figures are ticked.

import { isDoubleTap } from "../double-tap.js";
import { byId, toast } from "../table/page.js";
import { keepDrafts, restoreDraft } from "./drafts.js";
import { showSection } from "./improvise.js";

const section = byId("improvise-effects");
const all = (selector, root = section) => [...root.querySelectorAll(selector)];
const figures = (root) => all("[data-figure]", root).map((button) => button.dataset.figure);
const isMonster = (id) => all("[data-figure]:is(.henchman, .antagonist)").some((button) => button.dataset.figure === id);

let pane = "condition";
let effect = "effect:wound";
let ticked = new Set();
let selected = "";
// Ticks that have been used stay, for a second condition. Ticking anybody else then starts afresh.
let used = false;
let sending = false;

// Assigning to a menu that is open would close it.
function set(node, property, value) {
  if (String(node[property]) !== String(value)) node[property] = value;
}

function draw() {
  for (const button of all("[data-pane]")) set(button, "ariaPressed", button.dataset.pane === pane);
  for (const part of all("[data-in]")) set(part, "hidden", !part.dataset.in.split(" ").includes(pane));
  for (const button of all("[data-figure]")) set(button, "ariaPressed", ticked.has(button.dataset.figure));
  for (const button of all("[data-all]")) {
    const group = figures(byId(button.dataset.all));
    set(button, "ariaPressed", group.length > 0 && group.every((id) => ticked.has(id)));
  }
  const menu = byId("effect-menu");
  if (menu && ![...menu.options].some((option) => option.value === effect)) effect = menu.options[0].value;
  if (menu) set(menu, "value", effect);
  for (const form of all("#effect-forms > form")) set(form, "hidden", form.dataset.verb !== effect);
  for (const form of all("form")) restoreDraft(form);
  for (const held of all("[data-held]")) set(held, "disabled", !held.previousElementSibling.control.checked);
  set(byId("effect-figures"), "hidden", pane === "effect" && !section.querySelector("#effect-forms > [data-figures]:not([hidden])"));
}

// The server sends the form of one monster, so in that pane only one is ticked.
function update() {
  if (pane === "monster") ticked = new Set([...ticked].filter(isMonster).slice(-1));
  showSection("effects", pane === "monster" ? ([...ticked][0] ?? "") : "");
  draw();
}

function followSelection() {
  const now = byId("effect-selected")?.dataset.selected ?? "";
  if (now === selected) return;
  selected = now;
  const door = section.querySelector(`select[name="door"] > [value="${CSS.escape(now)}"]`);
  if (now && door) enter(door.parentNode, now);
  if (!figures(section).includes(now)) return;
  [ticked, used] = [new Set([now]), false];
  if (figures(byId("effect-unseen")).includes(now)) section.querySelector("details").open = true;
  update();
}

function enter(control, value) {
  control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
}

function toggle(ids) {
  const everyone = pane !== "monster" && ids.every((id) => ticked.has(id));
  if (pane === "monster" || (used && !everyone)) ticked.clear();
  used = pane === "monster";
  for (const id of ids) ticked[everyone ? "delete" : "add"](id);
}

// One that may be left empty steps down to nothing, and up from there to its least.
function step(input, by) {
  const [least, most, next] = [Number(input.min), Number(input.max), Number(input.value) + by];
  enter(input, next < least && input.placeholder ? "" : Math.min(most, Math.max(least, Number(next.toFixed(6)))));
}

async function pickSquare(form) {
  // Only a table with a map has this module's board.
  const { arm } = await import("./pointer.js");
  arm({
    onSquare(square) {
      form.querySelector("[data-square]").value = square.join(",");
      form.requestSubmit();
    },
  });
}

section.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  const data = button?.dataset ?? {};
  if (button?.type === "submit" && event.detail && isDoubleTap(event)) event.preventDefault();
  // A tap on another control in between makes the next one no double tap.
  if (data.step || data.figure || data.all) isDoubleTap(event);
  if (data.step) step(button.parentNode.querySelector("input"), Number(data.step));
  if ("pick" in data) pickSquare(button.form);
  if (data.pane) pane = data.pane;
  if (data.figure) toggle([data.figure]);
  if (data.all) toggle(figures(byId(data.all)));
  if (data.pane || data.figure || data.all) update();
});

keepDrafts(section);
section.addEventListener("input", ({ target }) => {
  if (target.id === "effect-menu") effect = target.value;
  draw();
});

// Far too long a text would not even reach the server, to be refused there.
section.addEventListener("submit", (event) => {
  const tooLong = all("[data-most]", event.target).find((field) => [...field.value.trim()].length > Number(field.dataset.most));
  sending = !tooLong;
  if (!tooLong) return;
  event.preventDefault();
  event.stopPropagation();
  tooLong.focus();
  toast(tooLong.dataset.tooLong);
});

document.addEventListener("table-done", () => {
  used ||= sending;
  sending = false;
});

section.addEventListener("formdata", ({ target, formData }) => {
  if (!("figures" in target.dataset)) return;
  const prepared = figures(byId("effect-prepared"));
  for (const id of figures(section)) if (ticked.has(id) && !prepared.includes(id)) formData.append("figures", id);
});

// The inspector's buttons lead here. Its figure may be the one in turn, and not a selected one.
document.addEventListener("click", ({ target }) => {
  const data = target.closest("[data-effects]")?.dataset;
  if (!data) return;
  [pane, ticked, used] = [data.effects, new Set([data.of]), false];
  showSection("effects", pane === "monster" ? data.of : "");
  draw();
});

new MutationObserver(() => {
  followSelection();
  draw();
}).observe(section, { childList: true, subtree: true });
draw();
