// Forms for any part of the adventure, built from the shapes in adventures/editor/schema.py.

import { nameBox, numberBox, textBox } from "./boxes.js";
import { choice, several, tick } from "./forms/choices.js";
import { list, part, term } from "./forms/parts.js";
import { place } from "./forms/places.js";
import { isUnset } from "./forms/selectors.js";
import { applies, childSlot, isNeeded, isOpen, rootSlot, store, structOf, toggle, type } from "./forms/slots.js";
import { groupRenamer, renamer } from "./names.js";
import { button, html, icon, schema, words } from "./page.js";
import { all, change } from "./store.js";

export { tick };

function text(slot) {
  const { shape, parent, path, id } = slot;
  if (shape.key === "name" && structOf(parent).named && path.length === 3) {
    const others = all(path[0]).filter((each) => each !== parent.get()).map(({ name }) => name);
    const rename = renamer(path[0], parent.get(), others);
    return nameBox(shape, id, slot.get(), others, (typed) => change(() => rename(typed), id));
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
  const attributes = { id: slot.id, min, max, required, "aria-label": named, title: unset };
  return numberBox(attributes, value === usual && usual < min ? null : value, (typed) => type(slot, typed));
}

function size(slot) {
  const sides = [words.across, words.down].map((label, n) => numberBox(
    { id: n ? null : slot.id, min: 1, max: schema.mostSide, required: true, "aria-label": label },
    slot.get()?.[n], (typed) => type(slot, (slot.get() ?? [1, 1]).with(n, typed))));
  return [html("div", { class: "line" }, sides[0][0], "×", sides[1][0]), sides.map(([, complaint]) => complaint)];
}

export function control(slot) {
  return { text, number, choice, size, several, list, square: place, edge: place, struct: part, union: term }[slot.shape.type]?.(slot);
}

// A control with its label. With `bare`, a heading says what it is.
export function entry(slot, bare = false) {
  const { shape, id } = slot;
  const hint = shape.hint && html("small", {}, shape.hint);
  if (shape.type === "flag") return html("div", { class: "entry flag", "data-path": id }, tick(id, shape.label, slot.get(), (on) => store(slot, on)), hint);
  const [made, isSelector] = [control(slot), shape.type === "struct" && shape.name in schema.shortcuts];
  const attributes = { class: `entry ${isSelector ? "choice" : shape.type}${shape.long ? " long" : ""}`, "data-path": id };
  if (isSelector || ["text", "number", "choice", "union"].includes(shape.type)) {
    return html("div", attributes, html("label", { for: id, class: bare && "unseen" }, shape.label), made, hint);
  }
  return made && html("div", { ...attributes, role: "group", "aria-label": shape.label }, !bare && html("b", {}, shape.label), made, hint);
}

// The fields of a struct that are `wanted`. After the first `fold`, those left empty wait behind a button.
export function fields(slot, { wanted = () => true, fold = Infinity } = {}) {
  const [holder, more] = [slot.get(), `${slot.id}-more`];
  const shown = (structOf(slot)?.fields ?? []).filter((field) => field.type !== "kept" && wanted(field.key) && applies(field, holder));
  const rare = shown.slice(fold).filter((field) => !field.required && field.of?.tagField !== "do" && isUnset(field, holder[field.key]));
  const folded = rare.length > 2 && !isOpen(more) ? rare : [];
  return [
    shown.filter((field) => !folded.includes(field)).map((field) => entry(childSlot(slot, field.key, field))),
    folded.length > 0 && button(words.moreFields, () => toggle(more), null, { id: more, class: "quiet more" }),
  ];
}

// The same, for the `struct` at `path` in the adventure.
export function form(struct, path, wanted, scope) {
  const slot = rootSlot(struct, path);
  return fields({ ...slot, scope: { ...slot.scope, ...scope } }, { wanted });
}

export const heading = (symbol, title, under) =>
  html("header", { class: "subject" }, icon(symbol), html("div", {}, html("h2", { dir: "auto" }, title), under && html("small", {}, under)));
