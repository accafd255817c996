// A slot is one value that a control shows. It finds the value anew each time, since undo
// replaces every object. Its `scope` says what may be offered there: {pure, roles, isFilter}.

import { schema } from "../page.js";
import { change, set, state, valueAt } from "../store.js";

const ROLES = ["target", "actor", "victim", "bearer"];
const ABOUT_NOBODY = ["objectives", "endings", "standing"];

// The parts that have been opened to their details, by id.
const opened = new Set();

export const idOf = (path) => `f-${path.join("-")}`;
export const holds = ([key, values], holder) => values.includes(holder[key]);
export const applies = (field, holder) => !field.only || holds(field.only, holder);
export const isNeeded = ({ shape, parent }) => Boolean(shape.required || (shape.needed && holds(shape.needed, parent.get())));

function rolesAt([field, index]) {
  if (ABOUT_NOBODY.includes(field)) return [];
  const kind = field === "triggers" && schema.triggers[valueAt([field, index, "when"])];
  return kind ? kind.roles : ["target"];
}

// What stands beside a choice of figures, or inside one, is about each of those figures.
function scopeOf(parent, shape) {
  const { pure, roles, within, picked, isFilter } = parent.scope;
  const struct = parent.shape.type !== "list" && structOf(parent);
  const isWho = shape.name === "Who";
  const givesTarget = struct && !isWho && shape.type === "list" && (parent.shape.name === "Who" || struct.fields.some(({ key }) => key === "who"));
  return {
    within, picked,
    pure: pure || shape.pure,
    roles: givesTarget || shape.name === "Qualities" ? [...roles, "target"] : roles,
    // A piece's own `Who` is tried on a figure that is given, and picks none.
    isFilter: (isWho && shape.pure && parent.path.length === 2) || (isFilter && shape.type === "choice"),
  };
}

export const lacksRole = (scope, value) => ROLES.includes(value) && !scope.roles.includes(value);

// For something that is there already. `find` is for one that lies outside the adventure.
export function rootSlot(name, path, find = () => valueAt(path)) {
  return { shape: { type: "struct", name }, path, id: idOf(path), scope: { roles: rolesAt(path) }, get: find, own: find };
}

export function childSlot(parent, key, shape) {
  const path = [...parent.path, key];
  const slot = {
    shape, path, parent, id: idOf(path),
    scope: scopeOf(parent, shape),
    get: () => parent.get()?.[key] ?? shape.default,
    write(value) {
      parent.own()[key] = value;
    },
    // A default is not in the file until a part of it changes.
    own() {
      if (parent.own()[key] == null) slot.write(structuredClone(shape.default));
      return parent.own()[key];
    },
  };
  return slot;
}

export function structOf({ shape, get }) {
  return schema.structs[shape.type === "union" ? `${shape.tagField}:${get()?.[shape.tagField]}` : shape.name];
}

export const fieldSlot = (slot, key) => childSlot(slot, key, structOf(slot).fields.find((field) => field.key === key));
export const store = (slot, value) => change(() => slot.write(value));
export const type = (slot, value) => change(() => slot.write(value), slot.id);

export const isOpen = (id) => opened.has(id);
export const open = (id) => opened.add(id);

export function toggle(id) {
  if (!opened.delete(id)) opened.add(id);
  set({});
}

export const closeAll = () => opened.clear();

// Waits for a click on the map.
export function pick(slot, kind, take, hint) {
  set({ picking: { type: kind, path: slot.id, take, hint } });
}

export const isPicking = (id) => state.picking?.path === id;
