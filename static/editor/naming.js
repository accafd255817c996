// The names that pieces give and the names that they use: groups, objectives and the like.
// A name's `kind` is the adventure's list that holds its bearer, or "tags" for a group.

import { schema } from "./page.js";
import { all } from "./store.js";
import { entries, valuesIn } from "./values.js";

const LONGEST_STEM = 35;
// The lists whose members each have a name of their own, or may have one that rules call them by.
const NAMED = new Set([
  ...schema.structs.Adventure.fields.filter(({ of }) => schema.structs[of?.name]?.named).map(({ key }) => key),
  ...Object.values(schema.structs).flatMap(({ fields }) => fields).map((shape) => (shape.of ?? shape).from),
]);

// Each has `gives` if the piece bears that name, and does not just refer to it.
export function namesIn(entry) {
  return valuesIn(entry).filter(({ value }) => value && typeof value === "string").flatMap((each) => {
    if (each.shape.from) return [{ ...each, kind: each.shape.from }];
    if (each.shape.key === "tag" && each.shape.type === "text") return [{ ...each, kind: "tags", gives: true }];
    const isOwn = String(each.path) === "id" || (String(each.path) === "name" && NAMED.has(entry.field) && !("id" in entry.piece));
    return isOwn ? [{ ...each, kind: entry.field, gives: true }] : [];
  });
}

export const nameKey = ({ kind, value }) => `${kind}:${value}`;

// Every name that is given or used. What refers to a deleted one must not find the next in its place.
export const takenNames = () => new Set(entries().flatMap(namesIn).map(nameKey));

// For each name that is given, the pieces that bear it.
export function bearers(among = entries()) {
  const found = new Map();
  for (const entry of among) {
    for (const key of namesIn(entry).filter(({ gives }) => gives).map(nameKey)) found.set(key, [...(found.get(key) ?? []), entry]);
  }
  return found;
}

export const stemOf = (name) => [...name.replace(/ ?\d+$/, "")].slice(0, LONGEST_STEM).join("");

// A group and an id are one word.
export function freeName({ kind, value, path }, taken) {
  const gap = kind !== "tags" && String(path) === "name" ? " " : "";
  for (let n = 2; ; n++) {
    const name = (stemOf(value) + gap + n).trim();
    if (!taken.has(nameKey({ kind, value: name }))) return name;
  }
}

// What refers to that name, wherever it lies in the adventure.
export const usesOf = (kind, name) => entries().flatMap(namesIn).filter((each) => !each.gives && each.kind === kind && each.value === name);

export const isLetterTaken = (letter) => Boolean(letter) && all("notes").some((note) => note.letter === letter);
