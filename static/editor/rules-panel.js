// The Rules tab: the special rules and the adventure's named lists, or the one that is open.

import { drawNewArea } from "./areas.js";
import { lit, show } from "./draw.js";
import { addTrigger, remove } from "./edits.js";
import { menu } from "./forms/menus.js";
import { begin, rowButtons } from "./forms/parts.js";
import { childSlot, closeAll, fieldSlot, isOpen, rootSlot, store, toggle } from "./forms/slots.js";
import { entry, fields } from "./forms.js";
import { galleryPanel, openGallery } from "./gallery.js";
import { addNamed, newObjective, unusedName } from "./names.js";
import { button, byId, html, iconButton, isExample, put, say, schema, words } from "./page.js";
import { LAYERS, fieldOf, optionName } from "./pieces.js";
import { placesOf, titleOf, usersOf } from "./references.js";
import { all, change, chosen, select, set, state, watch } from "./store.js";
import { squaresAt } from "./values.js";

const LONGEST_NAME = 40;
// These have room for their sentence before the server has seen them.
const WORDED = ["standing", "objectives", "endings", "rewards", "terrains"];
// These are drawn with a tool, and so have their forms in the Piece tab.
export const DRAWN = ["areas", "terrains", "objects", "levels"];

const rank = (field) => [...Object.keys(words.aboutLists), field].indexOf(field);

// The adventure's lists of things that are not pieces.
export const ownLists = () => schema.structs.Adventure.fields
  .filter(({ key, of }) => of?.type === "struct" && !LAYERS.includes(key) && key !== "cards")
  .map(({ key }) => key)
  .sort((a, b) => rank(a) - rank(b));

const structName = (field) => fieldOf("Adventure", field).of.name;
const slotOf = ({ field, index }) => rootSlot(structName(field), [field, index]);
const light = (item) => put(byId("lit"), item && lit(placesOf(item)));
let said = {};

// The server words what was last saved, so a sentence is found by what it describes.
function sentenceOf(piece) {
  if (said.checked !== state.checked) {
    const saved = JSON.parse(state.checked);
    const pieceAt = ([field, index]) => JSON.stringify(saved[field]?.[index]);
    said = { checked: state.checked, by: new Map(Object.entries(state.sentences).map(([where, text]) => [pieceAt(where.match(/\w+/g)), text])) };
  }
  return said.by.get(JSON.stringify(piece));
}

function showSentences() {
  for (const node of byId("panel").querySelectorAll("[data-says]")) {
    const [field, index] = node.dataset.says.match(/\w+/g);
    const text = all(field)[index] && sentenceOf(all(field)[index]);
    const words = text ?? (node.textContent || state.sentences[node.dataset.says] || "");
    // Ordinary spaces are too narrow to show which step holds which.
    node.textContent = words.replace(/^ +/gm, (indent) => "\u2002".repeat(indent.length));
    node.classList.toggle("stale", !text);
  }
  for (const node of byId("panel").querySelectorAll("[data-title]")) if (chosen()) node.textContent = titleOf({ ...state.selected, piece: chosen() });
}

export function visit(field, index) {
  if (LAYERS.includes(field) || DRAWN.includes(field)) select({ field, index });
  else set({ selected: { field, index }, tab: "triggers", picking: null });
  show(placesOf({ field, piece: all(field)[index] }).flat().flatMap(squaresAt));
}

export function discard(item) {
  const id = `delete-${item.field}-${item.index}`;
  if (usersOf(item).length && !isOpen(id)) return toggle(id);
  closeAll();
  remove(item);
}

export function warning(item) {
  const id = `delete-${item.field}-${item.index}`;
  return isOpen(id) && html("div", { class: "warning", role: "alert" },
    html("p", {}, words.stillUsed, " ", html("b", {}, usersOf(item).map(titleOf).join(", "))),
    html("div", { class: "chips" }, button(words.deleteAnyway, () => discard(item), "i-trash"), button(words.cancel, () => toggle(id))));
}

function duplicate({ field, index, piece }) {
  const made = structuredClone(piece);
  if (field === "objectives") made.id = newObjective();
  if (schema.structs[structName(field)].named) made.name = unusedName(field, `${piece.name.replace(/ ?\d+$/, "").slice(0, LONGEST_NAME - 4)} `);
  else if (piece.name) made.name = [...say(words.copyOf, piece)].slice(0, LONGEST_NAME).join("");
  change((adventure) => {
    adventure[field].splice(index + 1, 0, made);
    if (state.selected?.field === field) state.selected = { field, index: index + 1 };
  });
}

function tools(item, movable) {
  const { field, index } = item;
  const [up, down] = movable ? rowButtons(index, all(field).length, 0, (alter) => change(() => alter(all(field)))) : [];
  const isFull = field === "triggers" && all(field).length >= schema.mostTriggers;
  return [up, down, !isFull && iconButton(words.again, () => duplicate(item), "i-copy"), iconButton(words.remove, () => discard(item), "i-trash")];
}

function row(field, piece, index) {
  const [item, isRule] = [{ field, index, piece }, field === "triggers"];
  const title = isRule ? piece.name || optionName("Trigger", "when", piece.when) : titleOf(item);
  const summary = html("span", { dir: "auto" }, html("b", {}, title), html("small", { "data-says": `${field}[${index}]` }));
  const [enter, leave] = [() => light(item), () => light(null)];
  return html("section", { class: "row", "data-path": `f-${field}-${index}`, pointerenter: enter, pointerleave: leave, focusin: enter, focusout: leave },
    button([isRule && html("i", { class: "number" }, String(index + 1)), summary], () => visit(field, index), null,
      { class: "listed", id: `${isRule ? "trigger" : field}-${index}` }),
    html("div", { class: "tools" }, tools(item, field === "endings" || !schema.structs[structName(field)].named)),
    warning(item));
}

function addTo(field) {
  if (field === "areas") return drawNewArea(() => {});
  change(() => {
    addNamed(field);
    state.selected = { field, index: all(field).length - 1 };
  });
  begin(slotOf(state.selected));
}

function addRule() {
  addTrigger({ when: "enter" });
  byId(`f-triggers-${state.selected?.index}-when`)?.focus();
}

const overview = () => [
  isExample && html("p", { class: "aloud", dir: "auto" }, state.adventure.instructions),
  html("h2", {}, words.specialRules),
  all("triggers").length ? all("triggers").map((piece, index) => row("triggers", piece, index)) : html("p", {}, words.aboutTriggers),
  html("div", { class: "chips" }, button(words.addTrigger, addRule, "i-plus"), button(words.gallery, openGallery, "i-magic")),
  ownLists().filter((field) => field !== "levels").map((field) => {
    const { label, hint } = fieldOf("Adventure", field);
    return [
      html("div", { class: "line shelf" }, html("div", {}, html("h3", {}, label), html("small", {}, words.aboutLists[field] ?? hint)),
        button(words.addAnother, () => addTo(field), "i-plus", { id: `add-${field}`, "aria-label": `${words.addAnother}: ${label}` })),
      all(field).map((piece, index) => row(field, piece, index)),
    ];
  }),
];

function often(rule) {
  const times = fieldSlot(rule, "times");
  const items = [[1, words.once], [0, words.always], [2, words.severalTimes]].map(([id, name]) => ({ id, name, take: () => store(times, id) }));
  return [
    html("div", { class: "entry choice" }, menu({ id: `${times.id}-how`, "aria-label": words.howOften }, items, Math.min(times.get(), 2))),
    times.get() > 1 && entry({ ...times, shape: { ...times.shape, min: 1, hint: null } }),
    times.get() > 0 && entry(fieldSlot(rule, "per_figure")),
  ];
}

function ruleForm(rule) {
  const clause = (title, ...children) => html("section", { class: "clause" }, html("h3", {}, title), html("div", { class: "fields" }, children));
  const [placed, trigger] = [["when", "provided", "after", "then", "times", "per_figure", "name"], rule.get()];
  const ofKind = schema.triggers[trigger.when].reads.toSorted((a, b) => (a === "area") - (b === "area"));
  const others = (key) => !placed.includes(key) && !fieldOf("Trigger", key).only;
  // Some moments heed only adventurers, unless the rule says who.
  const asked = (key) => childSlot(rule, key, { ...fieldOf("Trigger", key), ...(key === "actor" && { unset: schema.triggers[trigger.when].anybody }) });
  const when = entry(fieldSlot(rule, "when"), true);
  when.querySelector("select").addEventListener("change", () => begin(rule));
  return [
    clause(words.when, when, ofKind.map((key) => entry(asked(key)))),
    clause(words.onlyIf, entry(fieldSlot(rule, "provided"), true), trigger.after && entry(fieldSlot(rule, "after"))),
    clause(words.then, html("small", { class: "affected" }, schema.triggers[trigger.when].affected), entry(fieldSlot(rule, "then"), true)),
    clause(words.howOften, often(rule), fields(rule, { wanted: others })),
    html("div", { class: "fields" }, entry(fieldSlot(rule, "name"))),
  ];
}

function opened(item) {
  const [slot, users, where] = [slotOf(item), usersOf(item), `${item.field}[${item.index}]`];
  const isRule = item.field === "triggers";
  return [
    html("header", { class: "opened" },
      html("div", { class: "line" },
        button(words.allRules, () => select(null), "i-undo", { id: "all-rules" }),
        html("h2", { dir: "auto", "data-title": true }),
        tools(item, false)),
      (isRule || WORDED.includes(item.field) || where in state.sentences) && html("p", { id: "sentence", dir: "auto", tabindex: 0, "data-says": where })),
    warning(item),
    html("div", { class: "clauses", "data-path": slot.id }, isRule ? ruleForm(slot) : html("div", { class: "fields" }, fields(slot))),
    users.length > 0 && [html("h3", {}, words.usedBy), html("div", { class: "chips" }, users.map((each) => button(titleOf(each), () => visit(each.field, each.index))))],
  ];
}

export function rulesPanel() {
  const field = state.selected?.field;
  light(null);
  queueMicrotask(showSentences);
  if (state.gallery) return galleryPanel();
  return field === "triggers" || (ownLists().includes(field) && field !== "areas") ? opened({ ...state.selected, piece: chosen() }) : overview();
}

watch((cause) => (cause ? showSentences() : light(null)));
