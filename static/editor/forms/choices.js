// Controls that choose among fixed values, cards, or what the adventure itself names.

import { drawNewArea } from "../areas.js";
import { form } from "../forms.js";
import { same } from "../grid.js";
import { addNamed, groupFor, idKey, kindName, nameFor, offeredBy, optionsOf } from "../names.js";
import { button, html, iconButton, say, schema, toast, words } from "../page.js";
import { fieldOf } from "../pieces.js";
import { all, change, state } from "../store.js";
import { blank, mayOffer } from "./blanks.js";
import { adder, grouped, menu } from "./menus.js";
import { begin } from "./parts.js";
import { monsterAt } from "./places.js";
import { applies, childSlot, isNeeded, isOpen, open, pick, rootSlot, store, structOf, toggle } from "./slots.js";

const MOST_TICKS = 10;

export function tick(id, label, checked, take) {
  return html("label", { class: "tick" }, html("input", { id, type: "checkbox", checked, change: ({ target }) => take(target.checked) }), label);
}

// `write` gets the group of the monster that is clicked, inside the same step of undo.
export function pickGroup(slot, write) {
  pick(slot, "square", (square) => {
    const monster = monsterAt(square);
    if (monster) return change(() => write(groupFor(monster)));
    toast(words.noFigure);
    pickGroup(slot, write);
  }, words.clickFigure);
}

const entrySlot = (list, index) => rootSlot(fieldOf("Adventure", list).of.name, [list, index]);

// Makes an entry of that list, gives `write` its name, and shows its form at `slot`.
export function makeNamed(slot, list, write) {
  if (list === "areas") return drawNewArea(write);
  open(`${slot.id}-named`);
  change(() => write(addNamed(list)));
  begin(entrySlot(list, all(list).length - 1));
}

// The button that opens the form of what a menu names, and that form.
export function named(slot, list, name) {
  const [index, id] = [all(list).findIndex((each) => each[idKey(list)] === name), `${slot.id}-named`];
  // A form that is on the page already must not be there twice.
  if (index < 0 || same(slot.path.slice(0, 2), [list, index])) return [];
  const inner = isOpen(id) && !slot.scope.within?.includes(`${list}${index}`);
  const within = [...(slot.scope.within ?? []), slot.path.slice(0, 2).join("")];
  return [
    button("", () => toggle(id), "i-pencil", { id, class: "quiet bare", title: words.editIt, "aria-label": words.editIt, "aria-expanded": String(inner) }),
    inner && html("div", { class: "fields inset named" },
      html("h4", {}, kindName(list)),
      form(fieldOf("Adventure", list).of.name, [list, index], undefined, { within }),
      html("div", { class: "chips" }, button(words.closeNamed, () => toggle(id), "i-check"))),
  ];
}

// `write` gets the value that is chosen, inside a step of undo.
function itemsOf(slot, write) {
  const { shape, scope, parent } = slot;
  const { from } = shape;
  if (from === "tags") {
    const items = optionsOf(shape).map(([id, name]) => ({ id, name, take: () => change(() => write(id)) }));
    return [...items, { id: "+", name: words.pickFigure, take: () => pickGroup(slot, write) }];
  }
  if (from) {
    const items = optionsOf(shape).map(([id], n) => ({ id, name: () => optionsOf(shape)[n]?.[1], take: () => change(() => write(nameFor(from, n))) }));
    return from === "triggers" ? items : [...items, { id: "+", name: words.newOne, take: () => makeNamed(slot, from, write) }];
  }
  const struct = structOf(parent) ?? {};
  return grouped(offeredBy(shape, slot.get())
    .filter(([id]) => id === slot.get() || mayOffer(struct, shape.key, id, scope))
    .map(([id, name]) => ({ id, name, group: struct === schema.structs.Trigger && shape.key === "when" && schema.triggers[id].group, take: () => change(() => write(id)) })));
}

// The fields that hang on this one come and go with its value.
function settle({ parent, shape }) {
  const holder = parent.own();
  for (const field of structOf(parent)?.fields.filter(({ only }) => only?.[0] === shape.key) ?? []) {
    if (!applies(field, holder)) delete holder[field.key];
    else if (field.type === "number" && isNeeded(childSlot(parent, field.key, field))) holder[field.key] ||= blank(field);
  }
  state.picking = null;
}

export function choice(slot) {
  const [{ shape }, value] = [slot, slot.get()];
  const items = itemsOf(slot, (id) => {
    slot.write(id);
    settle(slot);
  });
  if (!shape.required && (shape.default ?? "") === "") {
    const name = isNeeded(slot) ? words.choose : (shape.unset ?? (shape.needed ? words.any : words.nothing));
    items.unshift({ name, take: () => store(slot, undefined) });
  }
  const current = value === "" || value === null ? undefined : value;
  if (!items.some(({ id }) => id === current)) items.unshift({ id: current, name: current ? say(words.missing, { name: current }) : words.choose });
  const made = menu({ id: slot.id }, items, current);
  if (!shape.from || ["tags", "triggers"].includes(shape.from)) return made;
  const [opener, inner] = named(slot, shape.from, current);
  return [html("div", { class: "line" }, made, opener), inner];
}

export function several(slot) {
  const [{ shape }, held] = [slot, slot.get() ?? []];
  const without = (n) => () => store(slot, slot.get().toSpliced(n, 1));
  if (!shape.from && !shape.repeats && shape.options.length <= MOST_TICKS) {
    return html("div", { class: "ticks" }, shape.options.map(([id, name]) =>
      tick(`${slot.id}-${id}`, name, held.includes(id), (on) => store(slot, on ? [...held, id] : held.filter((each) => each !== id)))));
  }
  const nameOf = (id) => optionsOf(shape).find(([each]) => each === id)?.[1] ?? say(words.missing, { name: id });
  const items = itemsOf(slot, (id) => slot.write([...(slot.get() ?? []), id])).filter(({ id }) => shape.repeats || !held.includes(id));
  return [
    html("div", { class: "chips" },
      held.map((id, n) => html("span", { class: "held" }, nameOf(id), iconButton(`${words.remove}: ${nameOf(id)}`, without(n), "i-close"))),
      held.length < (shape.most ?? Infinity) && adder(slot.id, words.addOne, items)),
    shape.from && isOpen(`${slot.id}-named`) && named(slot, shape.from, held.at(-1))[1],
  ];
}
