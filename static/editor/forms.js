// Forms for any part of the adventure, built from the shapes in adventures/editor/schema.py.
// A control knows its value by a path from the top of the file, since undo replaces every object.

import { numberBox, textBox } from "./boxes.js";
import { groupRenamer } from "./names.js";
import { button, html, icon, iconButton, placeName, schema, words } from "./page.js";
import { all, change, set, state, valueAt } from "./store.js";

// The file has no way to leave these out, and the checker reports a place that is off the map.
const UNPICKED = { square: [-1, -1], edge: [-1, -1, "E"] };

const idOf = (path) => `f-${path.join("-")}`;
const holds = ([key, values], holder) => values.includes(holder[key]);
const applies = (field, holder) => !field.only || holds(field.only, holder);

function write(path, value) {
  valueAt(path.slice(0, -1))[path.at(-1)] = value;
}

const store = (path, value) => change(() => write(path, value));
const type = (path, value) => change(() => write(path, value), idOf(path));

function pick(path, shape, take = (found) => store(path, found)) {
  set({ picking: { type: shape, path: String(path), take } });
}

function optionsOf(shape) {
  if (shape.from === "objectives") return all("objectives").map(({ id, text }) => [id, text || words.unwritten]);
  if (shape.from === "tags") return [...new Set(all("monsters").map(({ tag }) => tag).filter(Boolean))].map((tag) => [tag, tag]);
  return shape.options;
}

function blank(shape) {
  switch (shape.type) {
    case "number": return shape.min ?? 1;
    case "choice": return shape.initial ?? optionsOf(shape)[0]?.[0] ?? "";
    case "square":
    case "edge": return [...UNPICKED[shape.type]];
    case "list":
    case "several": return [];
    default: return "";
  }
}

function text(shape, path, value, struct) {
  const follow = struct === "Monster" && shape.key === "tag" ? groupRenamer(valueAt(path.slice(0, -1))) : null;
  return textBox(shape, idOf(path), value, (typed) => change(() => {
    write(path, typed);
    follow?.(typed);
  }, idOf(path)));
}

function number(shape, path, value) {
  const required = shape.required || shape.default != null;
  return numberBox({ id: idOf(path), min: shape.min, max: shape.max, required }, value, (typed) => type(path, typed));
}

function size(shape, path, value) {
  const sides = [words.across, words.down].map((label, n) => numberBox(
    { id: n ? null : idOf(path), min: 1, max: schema.mostSide, required: true, "aria-label": label },
    value[n], (typed) => type(path, (valueAt(path) ?? value).with(n, typed))));
  return [html("div", { class: "line" }, sides[0][0], "×", sides[1][0]), sides.map(([, complaint]) => complaint)];
}

function choice(shape, path, value, struct) {
  const options = [...optionsOf(shape)];
  if (!shape.required && !shape.default) options.unshift([undefined, shape.unset ?? (shape.only ? words.choose : words.nothing)]);
  const current = value === "" || value === null ? undefined : value;
  if (!options.some(([id]) => id === current)) options.unshift([value, value || words.choose]);
  const take = ({ target }) => change(() => {
    write(path, options[target.selectedIndex][0]);
    const holder = valueAt(path.slice(0, -1));
    for (const field of schema.structs[struct].fields.filter(({ only }) => only?.[0] === shape.key)) {
      if (!applies(field, holder)) delete holder[field.key];
      else if (field.type === "number") holder[field.key] ||= field.min;
    }
  });
  return html("select", { id: idOf(path), change: take }, options.map(([id, name]) => html("option", { selected: id === current }, name)));
}

export function tick(id, label, checked, take) {
  return html("label", { class: "tick" }, html("input", { id, type: "checkbox", checked, change: ({ target }) => take(target.checked) }), label);
}

function several(shape, path, value) {
  return html("div", { class: "ticks" }, shape.options.map(([id, name]) =>
    tick(idOf([...path, id]), name, value.includes(id), (on) => store(path, on ? [...value, id] : value.filter((each) => each !== id)))));
}

function picker(path, label, start) {
  const waiting = state.picking?.path === String(path);
  return button(label, waiting ? () => set({ picking: null }) : start, "i-map", { id: idOf(path), "aria-pressed": String(waiting) });
}

function place(shape, path, value) {
  const known = value && value[0] + value[1] > -2;
  const needed = shape.required || (shape.needed && holds(shape.needed, valueAt(path.slice(0, -1))));
  return html("div", { class: "line" },
    html("span", {}, known ? placeName(value) : (!needed && shape.unset) || words.unpicked),
    known && !needed && iconButton(words.clear, () => store(path, undefined), "i-close"),
    picker(path, words.pick, () => pick(path, shape.type)));
}

function squares(shape, path, value) {
  return [
    value.map((square, n) => html("div", { class: "line" },
      html("span", {}, placeName(square)), iconButton(words.clear, () => store(path, value.toSpliced(n, 1)), "i-close"))),
    picker(path, words.pickMore, () => pick(path, "square", (found) => store(path, [...value, found]))),
  ];
}

export const effectName = (effect) => schema.structs[`do:${effect.do}`]?.label ?? effect.do;

function effects({ of: { names, tagField } }, path, value) {
  const card = (effect, n) => html("li", {},
    html("header", {},
      html("b", {}, effectName(effect)),
      n > 0 && iconButton(words.earlier, () => store(path, value.toSpliced(n - 1, 2, effect, value[n - 1])), "i-up"),
      iconButton(words.remove, () => store(path, value.toSpliced(n, 1)), "i-trash")),
    form(`${tagField}:${effect[tagField]}`, [...path, n]));
  const append = ({ target }) => {
    const { tag, fields } = schema.structs[target.value];
    const [required, at] = [fields.filter((field) => field.required), [...path, value.length]];
    store(path, [...value, { [tagField]: tag, ...Object.fromEntries(required.map((field) => [field.key, blank(field)])) }]);
    const unplaced = required.find((field) => field.type in UNPICKED);
    if (unplaced) pick([...at, unplaced.key], unplaced.type);
    if (required.length) document.getElementById(idOf([...at, required[0].key]))?.focus();
  };
  return [
    html("ol", { class: "effects" }, value.map(card)),
    value.length < schema.mostEffects && html("select", { id: idOf(path), class: "adder", "aria-label": words.addEffect, change: append },
      html("option", { value: "" }, words.addEffect),
      names.map((name) => html("option", { value: name }, schema.structs[name].label))),
  ];
}

function control(shape) {
  if (shape.type === "list") return { union: effects, square: squares }[shape.of.type];
  return { text, choice, size, several, square: place, edge: place, number }[shape.type];
}

// The fields of `struct` that are `wanted`, for the object at `path`.
export function form(struct, path, wanted = () => true) {
  const holder = valueAt(path);
  return (schema.structs[struct]?.fields ?? []).filter((field) => wanted(field.key) && applies(field, holder)).map((field) => {
    const [at, value] = [[...path, field.key], holder[field.key] ?? field.default];
    const hint = field.hint && html("small", {}, field.hint);
    if (field.type === "flag") return [tick(idOf(at), field.label, value, (on) => store(at, on)), hint];
    const made = control(field)?.(field, at, value, struct);
    if (["text", "number", "choice"].includes(field.type)) {
      return html("div", { class: `entry ${field.type}` }, html("label", { for: idOf(at) }, field.label), made, hint);
    }
    return made && html("div", { class: "entry", role: "group", "aria-label": field.label }, html("b", {}, field.label), made, hint);
  });
}

export const heading = (symbol, title, under) =>
  html("header", { class: "subject" }, icon(symbol), html("div", {}, html("h2", { dir: "auto" }, title), under && html("small", {}, under)));
