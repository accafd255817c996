// Controls for what holds other values: terms, parts and lists of either.

import { control, fields } from "../forms.js";
import { button, byId, html, iconButton, schema, words } from "../page.js";
import { change, state } from "../store.js";
import { isPicked } from "../values.js";
import { blank, blankStruct, termsFor } from "./blanks.js";
import { adder, grouped, menu } from "./menus.js";
import { gatherPlaces, pickPlace, places } from "./places.js";
import { selector } from "./selectors.js";
import { applies, childSlot, closeAll, isNeeded, store, structOf } from "./slots.js";

const [PLACES, FOLD] = [["square", "edge"], 4];
const ADDERS = { do: words.addEffect, if: words.addCondition };

// Puts the cursor in a new part, and asks for its place if it must have one.
export function begin(slot) {
  const shown = (structOf(slot)?.fields ?? []).filter((field) => field.type !== "kept" && applies(field, slot.get()));
  const needed = shown.map((field) => childSlot(slot, field.key, field)).filter(isNeeded);
  const unplaced = needed.find(({ shape, get }) => PLACES.includes(shape.type) && !(get() && isPicked(get())));
  const empty = needed.find(({ shape, get }) => PLACES.includes(shape.of?.type) && !get()?.length);
  if (unplaced) pickPlace(unplaced);
  else if (empty) gatherPlaces(empty);
  const first = byId((unplaced ?? empty ?? needed[0] ?? slot).id);
  first?.focus();
  if (first?.matches("input")) first.select();
}

const termItems = (slot, union, take) => grouped(termsFor(union, slot.scope).map((name) => {
  const { label, group } = schema.structs[name];
  return { id: name, name: label, group, take: () => take(blankStruct(name, slot.scope)) };
}));

// A plain number or a quantity, or else a single effect or condition.
export function term(slot) {
  const [{ shape }, value] = [slot, slot.get()];
  const [struct, isPlain] = [structOf(slot), typeof value === "number"];
  const current = struct ? `${shape.tagField}:${struct.tag}` : isPlain ? "plain" : undefined;
  const items = [
    shape.optional && { name: shape.unset ?? words.nothing, take: () => store(slot, undefined) },
    shape.min != null && { id: "plain", name: words.plainNumber, take: () => store(slot, blank(shape)) },
    ...termItems(slot, shape, (made) => {
      store(slot, made);
      begin(slot);
    }),
  ].filter(Boolean);
  if (struct && !items.some(({ id }) => id === current)) items.unshift({ id: current, name: struct.label });
  const [box, complaint] = isPlain ? control({ ...slot, id: `${slot.id}-plain`, shape: { ...shape, type: "number", required: true, named: words.amount } }) : [];
  return [
    html("div", { class: "line" }, box, menu({ id: slot.id }, items, current)),
    complaint,
    struct?.fields.length > 0 && html("div", { class: "fields inset" }, fields(slot, { fold: FOLD })),
  ];
}

export function part(slot) {
  if (slot.shape.name in schema.shortcuts) return selector(slot);
  if (!slot.get()) {
    return button(words.fillIn, () => {
      store(slot, blank(slot.shape, slot.scope));
      begin(slot);
    }, "i-plus", { id: slot.id });
  }
  return html("div", { class: "fields inset" }, fields(slot, { fold: structOf(slot).fields.length > FOLD * 2 ? 0 : FOLD }),
    slot.shape.optional && html("div", { class: "chips" }, button(words.clear, () => store(slot, undefined), "i-close")));
}

// Buttons that move, copy and delete entry `n`. `edit` is given a function that changes the list.
export function rowButtons(n, length, most, edit) {
  const swap = (first) => () => edit((list) => list.splice(first, 2, list[first + 1], list[first]));
  return [
    n > 0 && iconButton(words.earlier, swap(n - 1), "i-up"),
    n < length - 1 && iconButton(words.later, swap(n), "i-down"),
    length < most && iconButton(words.again, () => edit((list) => list.splice(n + 1, 0, structuredClone(list[n]))), "i-copy"),
    iconButton(words.remove, () => edit((list) => list.splice(n, 1)), "i-trash"),
  ];
}

export function list(slot) {
  const [{ of }, held] = [slot.shape, slot.get() ?? []];
  if (PLACES.includes(of.type)) return places(slot);
  const most = slot.shape.most ?? (of.tagField === "do" ? schema.mostEffects : Infinity);
  const entry = (n) => childSlot(slot, n, { ...of, required: true, named: `${slot.shape.label} ${n + 1}` });
  const edit = (alter) => change(() => {
    alter(slot.own());
    // Both go by a place in the list, which now holds another.
    closeAll();
    state.picking = null;
  });
  const append = (made) => {
    change(() => slot.write([...(slot.get() ?? []), made]));
    begin(entry(held.length));
  };
  const isTerms = of.type === "union" && of.min == null;
  const row = (_, n) => {
    const [inner, buttons] = [entry(n), rowButtons(n, held.length, most, edit)];
    if (!isTerms && (of.type !== "struct" || of.name in schema.shortcuts)) {
      return html("li", { class: "line plain", "data-path": inner.id }, html("div", { class: "entry" }, control(inner)), buttons.at(-1));
    }
    return html("li", { "data-path": inner.id },
      html("header", {}, html("b", {}, isTerms ? (structOf(inner)?.label ?? held[n][of.tagField]) : String(n + 1)), buttons),
      html("div", { class: "fields" }, fields(inner, { fold: FOLD })));
  };
  return [
    held.length > 0 && html("ol", { class: `effects ${of.tagField ?? "rows"}` }, held.map(row)),
    held.length < most && (isTerms
      ? adder(slot.id, ADDERS[of.tagField] ?? words.addOne, termItems(slot, of, append))
      : html("div", { class: "chips" }, button(words.addAnother, () => append(blank(of, slot.scope)), "i-plus", { id: slot.id }))),
  ];
}
