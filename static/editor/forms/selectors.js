// `Who` and `Where`: one menu of the usual choices, which opens to all the details.

import { fields } from "../forms.js";
import { optionsOf } from "../names.js";
import { button, html, placeName, say, schema, words } from "../page.js";
import { all } from "../store.js";
import { shortcutsFor } from "./blanks.js";
import { makeNamed, named, pickGroup } from "./choices.js";
import { menu } from "./menus.js";
import { isNeeded, isOpen, isPicking, pick, store, toggle } from "./slots.js";

export const isUnset = (field, value) => value == null || JSON.stringify(value) === JSON.stringify(field.default);

const filled = (name, value) => schema.structs[name].fields.filter((field) => !isUnset(field, value[field.key]));
const keyOf = (name, value) => JSON.stringify(filled(name, value).map(({ key, type, name: inner }) =>
  [key, type === "struct" ? keyOf(inner, value[key]) : value[key]]));

// For one that is none of the usual.
function summary(name, value) {
  return filled(name, value).map((field) => {
    const given = value[field.key];
    if (field.type === "choice") return optionsOf(field).find(([id]) => id === given)?.[1] ?? given;
    if (field.type === "square") return placeName(given);
    if (field.type === "struct") return summary(field.name, given);
    return field.type === "number" ? `${field.label}: ${given}` : field.label;
  }).join(" · ");
}

function figures(slot) {
  return [
    ...optionsOf({ from: "tags" }).map(([tag]) => ({ name: say(words.ofGroup, { name: tag }), value: () => ({ tag }) })),
    { id: "+", name: words.pickFigure, take: () => pickGroup(slot, (tag) => slot.write({ tag })) },
  ];
}

function squares(slot) {
  const onMap = (more) => () => pick(slot, "square", (at) => store(slot, { at, ...more }));
  const ofMonster = (more) => () => pickGroup(slot, (tag) => slot.write({ of: { tag }, ...more }));
  return [
    { id: "square", name: words.aSquare, take: onMap({}) },
    { id: "room", name: words.aRoom, take: onMap({ room: true }) },
    { id: "monster", name: words.monsterSquare, take: ofMonster({}) },
    { id: "monster-room", name: words.monsterRoom, take: ofMonster({ room: true }) },
    ...all("areas").map((area) => ({ name: () => say(words.inArea, area), value: () => ({ area: area.name }) })),
    { id: "+", name: words.anotherArea, take: () => makeNamed(slot, "areas", (area) => slot.write({ area })) },
  ];
}

export function selector(slot) {
  const [{ name, optional, required, unset, needed }, value] = [slot.shape, slot.get()];
  const usual = shortcutsFor(name, slot.scope).map(([label, each]) => ({ name: label, value: () => structuredClone(each) }));
  const items = [...usual, ...(name === "Who" ? figures : squares)(slot)].map((item) =>
    (item.take ? item : { ...item, id: keyOf(name, item.value()), take: () => store(slot, item.value()) }));
  if (optional && !required) items.unshift({ name: isNeeded(slot) ? words.choose : (unset ?? (needed ? words.any : words.notSet)), take: () => store(slot, undefined) });
  const current = value ? keyOf(name, value) : undefined;
  if (value && !items.some(({ id }) => id === current)) items.unshift({ id: current, name: () => summary(name, slot.get() ?? {}) });
  const id = `${slot.id}-details`;
  const wanted = (key) => !(slot.scope.isFilter && key === "pick" && (value.pick ?? "all") === "all");
  const shown = Boolean(value) && isOpen(id);
  const [opener, area] = name === "Where" && !shown ? named(slot, "areas", value?.area) : [];
  return [
    html("div", { class: "line" },
      menu({ id: slot.id, class: isPicking(slot.id) && "waiting" }, items, current),
      opener,
      value && button("", () => toggle(id), "i-more", { id, class: "quiet bare", title: words.details, "aria-label": words.details, "aria-expanded": String(shown) })),
    area,
    shown && html("div", { class: "fields inset" }, fields(slot, { wanted, fold: name === "Who" ? 5 : Infinity })),
  ];
}
