// The names by which rules refer to groups of monsters, to objectives and to the adventure's own lists.

import { blankStruct } from "./forms/blanks.js";
import { rootSlot } from "./forms/slots.js";
import { namesIn, usesOf } from "./naming.js";
import { schema, words } from "./page.js";
import { fieldOf } from "./pieces.js";
import { all, state } from "./store.js";
import { entries } from "./values.js";

export const idKey = (list) => (list === "objectives" ? "id" : "name");
export const kindName = (list) => schema.pieces[list] ?? fieldOf("Adventure", list).label;

const ofKind = (kind) => entries().flatMap(namesIn).filter((each) => each.kind === kind);
let groups = {};

// One form may have many menus of groups.
function groupNames() {
  if (groups.text !== state.text) {
    groups = { text: state.text, names: [...new Set(ofKind("tags").filter(({ gives }) => gives).map(({ value }) => value))] };
  }
  return groups.names;
}

// The values that a choice may take, each with its name.
export function optionsOf({ from, options }) {
  if (from === "objectives") return all(from).map(({ id, text }) => [id, text || words.unwritten]);
  if (from === "tags") return groupNames().map((tag) => [tag, tag]);
  if (from === "triggers") return all(from).map(({ name }, n) => [name || n, name || `${kindName(from)} ${n + 1}`]);
  return from ? all(from).filter(({ name }) => name).map(({ name }) => [name, name]) : options;
}

// Those that a menu offers. A retired card is there only while it is the one chosen.
export const offeredBy = (shape, chosen) => optionsOf(shape).filter(([id]) => id === chosen || !shape.retired?.includes(id));

// What still refers to a deleted one must not find the next in its place.
export function unusedName(kind, stem, first = 1) {
  const used = new Set([...ofKind(kind).map(({ value }) => value), ...all(kind).map((each) => each[idKey(kind)])]);
  let n = first;
  while (used.has(stem + n)) n++;
  return stem + n;
}

// The name itself, or else with a number.
export function freshName(kind, name) {
  const isTaken = ofKind(kind).some(({ value }) => value === name) || all(kind).some((each) => each.name === name);
  return isTaken ? unusedName(kind, kind === "tags" ? name : `${name} `, 2) : name;
}

export const newGroup = () => unusedName("tags", "group");
export const newObjective = () => unusedName("objectives", "goal");

// Only inside `change`. A monster that has no group is given one.
export function groupFor(monster) {
  monster.tag ||= unusedName("tags", /^[a-z][\w-]{0,30}/i.exec(monster.kind)?.[0] ?? "group");
  return monster.tag;
}

// Only inside `change`. What entry `index` of a list is called. A rule with no name is given one.
export function nameFor(list, index) {
  const entry = all(list)[index];
  entry[idKey(list)] ||= freshName(list, `${kindName(list)} ${index + 1}`);
  return entry[idKey(list)];
}

// Only inside `change`. Adds a blank entry to a list, and returns what it is called.
export function addNamed(list) {
  const struct = fieldOf("Adventure", list).of.name;
  const made = blankStruct(struct, rootSlot(struct, [list]).scope);
  if (list === "objectives") made.id = newObjective();
  else if (schema.structs[struct].named) made.name = unusedName(list, `${kindName(list)} `);
  state.adventure[list] = [...all(list), made];
  return made[idKey(list)];
}

// A function that gives an entry a new name. Its uses are found once, since a name on its way to
// being typed may be that of a deleted one. A namesake, which an imported draft may have, keeps them.
export function renamer(list, entry, others) {
  const uses = !entry.name || others.includes(entry.name) ? [] : usesOf(list, entry.name);
  return (name) => {
    entry.name = name;
    // A rule may go without a name, and what named it is then reported.
    if (name) for (const use of uses) use.put(name);
  };
}

// A function that gives the monster's group a new name. Its rules go with its last member.
// They are found once, since a name on its way to being typed may be another group's.
export function groupRenamer(monster) {
  const old = monster.tag;
  const named = old ? ofKind("tags").filter(({ value }) => value === old) : [];
  const uses = named.some(({ gives, holder }) => gives && holder !== monster) ? [] : named.filter(({ gives }) => !gives);
  return (name) => {
    for (const use of uses) use.put(name || old);
  };
}
