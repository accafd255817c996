// The Piece tab for several pieces: what they are, what can be done to them, and the fields they share.

import { numberBox, textBox } from "./boxes.js";
import { heading, tick } from "./forms.js";
import { kindName, offeredBy } from "./names.js";
import { usesOf } from "./naming.js";
import { button, html, say, schema, words } from "./page.js";
import { copySelection, cutSelection, duplicateSelection } from "./pasting.js";
import { LAYERS, fieldOf, symbolOf } from "./pieces.js";
import { allOn, membersOf, selectSeveral, several } from "./several.js";
import { all, change, state } from "./store.js";
import { removeSeveral } from "./together.js";
import { spreadKey } from "./values.js";

export const copyButtons = () => [button(words.copy, copySelection, "i-copy"), button(words.cut, cutSelection, "i-cut")];
export const duplicateButton = () => button(words.duplicateAll, duplicateSelection, "i-plus");

// Furniture's kind and facing go with its size, and a field that decides which others apply is set piece by piece.
function sharedFields(field, pieces) {
  const struct = schema.structs[fieldOf("Adventure", field).of.name];
  const fields = struct?.fields ?? [];
  if (["props", "triggers"].includes(field) || spreadKey({ field })) return [];
  return fields.filter((shape) =>
    ["number", "flag", "text", "choice"].includes(shape.type) &&
    !shape.long && !shape.only && shape.key !== "id" && !(struct.named && shape.key === "name") &&
    !fields.some(({ only }) => only?.[0] === shape.key) && pieces.length > 1);
}

// What names a group goes along when all of its members get another.
function groupUses(monsters) {
  const isWhole = (tag) => tag && all("monsters").every((other) => other.tag !== tag || monsters.includes(other));
  return [...new Set(monsters.map(({ tag }) => tag))].filter(isWhole).flatMap((tag) => usesOf("tags", tag));
}

function sharedEntry(field, pieces, shape) {
  const [id, before] = [`all-${field}-${shape.key}`, pieces.map((piece) => piece[shape.key])];
  const values = new Set(before.map((each) => each ?? shape.default));
  const [differ, uses] = [values.size > 1, field === "monsters" && shape.key === "tag" ? groupUses(pieces) : []];
  const value = differ ? undefined : [...values][0];
  // An empty box over values that differ leaves each piece its own.
  const write = (given, typing) => change(() => {
    pieces.forEach((piece, n) => {
      piece[shape.key] = differ && typing && (given ?? "") === "" ? before[n] : given;
    });
    for (const use of uses) use.put(given || use.value);
  }, typing);
  if (shape.type === "flag") {
    const made = tick(id, shape.label, value, write);
    made.querySelector("input").indeterminate = differ;
    return made;
  }
  const mayBeUnset = !shape.required && (shape.default ?? "") === "";
  const options = shape.type === "choice" && [...(mayBeUnset ? [[undefined, shape.unset ?? words.nothing]] : []), ...offeredBy(shape)];
  const isCurrent = ([option]) => !differ && (option ?? "") === (value ?? "");
  const control = {
    text: () => textBox(shape, id, value, (typed) => write(typed, id)),
    number: () => numberBox({ id, min: shape.min, max: shape.max, required: !differ && value != null }, value, (typed) => write(typed, id)),
    choice: () => html("select", { id, change: ({ target }) => write(options[target.value][0]) },
      !options.some(isCurrent) && html("option", { selected: true, disabled: true }, differ ? words.differ : words.choose),
      options.map((option, n) => html("option", { value: String(n), selected: isCurrent(option) }, option[1]))),
  }[shape.type]();
  const note = differ && shape.type !== "choice" && html("small", {}, words.differ);
  return html("div", { class: `entry ${shape.type}` }, html("label", { for: id }, shape.label), control, note);
}

export function severalPanel() {
  const { squares, floor } = state.selected;
  const members = membersOf(state.selected);
  const lists = [...new Set(members.map(({ field }) => field))].map((field) => [field, members.filter((each) => each.field === field)]);
  const label = (field, n) => `${kindName(field)} × ${n}`;
  const symbol = ({ field, piece }) => (LAYERS.includes(field) && symbolOf(field, piece)) || "i-area";
  return [
    heading("i-several", say(words.piecesSelected, { n: members.length }), floor && say(words.squares, { n: squares.length })),
    html("div", { class: "chips" }, copyButtons(), duplicateButton(), button(words.remove, removeSeveral, "i-trash")),
    squares.length > 0 && tick("with-floor", words.withFloor, floor, (on) => selectSeveral(allOn(squares, on))),
    html("small", {}, words.aboutSeveral),
    lists.length > 1 && [
      html("h3", {}, words.keepOnly),
      html("div", { class: "chips" }, lists.map(([field, each]) => button(label(field, each.length), () => selectSeveral(several(each)), symbol(each[0])))),
    ],
    lists.map(([field, each]) => {
      const pieces = each.map(({ piece }) => piece);
      const shapes = sharedFields(field, pieces);
      return shapes.length > 0 && [html("h3", {}, say(words.forAll, { pieces: label(field, pieces.length) })), shapes.map((shape) => sharedEntry(field, pieces, shape))];
    }),
  ];
}
