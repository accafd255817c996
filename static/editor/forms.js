// Forms for any part of the adventure, built from the shapes in adventures/editor/schema.py.

import { nameBox, numberBox, textBox } from "./boxes.js";
import { blank } from "./forms/blanks.js";
import { choice, several, tick } from "./forms/choices.js";
import { adder } from "./forms/menus.js";
import { list, part, term } from "./forms/parts.js";
import { place } from "./forms/places.js";
import { isUnset } from "./forms/selectors.js";
import { applies, childSlot, isNeeded, isOpen, open, rootSlot, store, structOf, type } from "./forms/slots.js";
import { file } from "./media.js";
import { groupRenamer, renamer } from "./names.js";
import { byId, html, icon, schema, words } from "./page.js";
import { all, change, set } from "./store.js";

export { tick };

const SHORT_LABEL = 26;

function text(slot) {
  const { shape, parent, path, id } = slot;
  if (shape.key === "name" && (structOf(parent).named || path[0] === "triggers") && path.length === 3) {
    const others = all(path[0]).filter((each) => each !== parent.get()).map(({ name }) => name);
    const rename = renamer(path[0], parent.get(), others);
    const take = (typed) => change(() => rename(typed), id);
    return shape.required ? nameBox(shape, id, slot.get(), others, take) : textBox(shape, id, slot.get(), take);
  }
  const follow = shape.key === "tag" ? groupRenamer(parent.get()) : null;
  return textBox(shape, id, slot.get(), (typed) => change(() => {
    slot.write(typed);
    follow?.(typed);
  }, id));
}

function number(slot) {
  const [{ min, max, named, unset, default: usual }, value] = [slot.shape, slot.get()];
  // A default that lies outside the limits stands for no number at all.
  const required = isNeeded(slot) || (usual != null && usual >= min);
  const attributes = { id: slot.id, min, max, required, "aria-label": named, title: unset, placeholder: unset && "–" };
  return numberBox(attributes, value === usual && usual < min ? null : value, (typed) => type(slot, typed));
}

function size(slot) {
  const sides = [words.across, words.down].map((label, n) => numberBox(
    { id: n ? null : slot.id, min: 1, max: schema.mostSide, required: true, "aria-label": label },
    slot.get()?.[n], (typed) => type(slot, (slot.get() ?? [1, 1]).with(n, typed))));
  return [html("div", { class: "line" }, sides[0][0], "×", sides[1][0]), sides.map(([, complaint]) => complaint)];
}

export function control(slot) {
  return { text, number, choice, size, several, list, file, square: place, edge: place, struct: part, union: term }[slot.shape.type]?.(slot);
}

// A control with its label. With `bare`, a heading says what it is.
export function entry(slot, bare = false) {
  const { shape, id } = slot;
  const hint = shape.hint && html("small", {}, shape.hint);
  if (shape.type === "flag") return html("div", { class: shape.label.length > SHORT_LABEL ? "entry flag long" : "entry flag", "data-path": id }, tick(id, shape.label, slot.get(), (on) => store(slot, on)), hint);
  const [made, isSelector] = [control(slot), shape.type === "struct" && shape.name in schema.shortcuts];
  const attributes = { class: `entry ${isSelector ? "choice" : shape.type}${shape.long || shape.hint || shape.label.length > SHORT_LABEL ? " long" : ""}`, "data-path": id };
  if (isSelector || ["text", "number", "choice", "union"].includes(shape.type)) {
    return html("div", attributes, html("label", { for: id, class: bare && "unseen" }, shape.label), made, hint);
  }
  return made && html("div", { ...attributes, role: "group", "aria-label": shape.label }, !bare && html("b", {}, shape.label), made, hint);
}

// Ticks it, or else shows its control. A number starts at 1, since nobody asks for none of something.
function offer(slot) {
  const take = () => {
    open(`${slot.id}-shown`);
    if (slot.shape.type === "flag") store(slot, !slot.get());
    else if (slot.shape.default === 0) store(slot, blank(slot.shape));
    else set({});
    const box = byId(`${slot.id}-plain`) ?? byId(slot.id);
    box?.focus();
    if (box?.matches("input")) box.select();
  };
  return { id: slot.shape.key, name: slot.shape.label, take };
}

// The fields of a struct that are `wanted`. After the first `fold`, those left empty wait in a menu.
export function fields(slot, { wanted = () => true, fold = Infinity } = {}) {
  const holder = slot.get();
  const shown = (structOf(slot)?.fields ?? []).filter((field) => field.type !== "kept" && wanted(field.key) && applies(field, holder))
    .map((field) => childSlot(slot, field.key, field));
  const rare = shown.slice(fold).filter(({ shape }) => !shape.required && shape.of?.tagField !== "do");
  const folded = rare.length > 2 ? rare.filter(({ shape, id }) => isUnset(shape, holder[shape.key]) && !isOpen(`${id}-shown`)) : [];
  // A field stays while it is being emptied.
  for (const { id } of rare.filter((each) => !folded.includes(each))) open(`${id}-shown`);
  return [
    shown.filter((each) => !folded.includes(each)).map((each) => entry(each)),
    folded.length > 0 && adder(`${slot.id}-more`, fold ? words.moreFields : words.addOne, folded.map(offer)),
  ];
}

// The same, for the `struct` at `path` in the adventure.
export function form(struct, path, wanted, scope) {
  const slot = rootSlot(struct, path);
  return fields({ ...slot, scope: { ...slot.scope, ...scope } }, { wanted });
}

export const heading = (symbol, title, under) =>
  html("header", { class: "subject" }, icon(symbol), html("div", {}, html("h2", { dir: "auto" }, title), under && html("small", {}, under)));
