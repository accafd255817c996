// What a new value of each shape starts as.

import { offeredBy } from "../names.js";
import { schema } from "../page.js";
import { lacksRole } from "./slots.js";

// The file has no way to leave these out, and the checker reports a place that is off the map.
const UNPICKED = { square: [-1, -1], edge: [-1, -1, "E"] };

export const mayOffer = (struct, key, value, scope) =>
  !(scope.pure && struct.asking?.[key]?.includes(value)) && !(key === "pick" && (lacksRole(scope, value) || (scope.isFilter && value !== "all")));

function suits(name, value, scope) {
  const struct = schema.structs[name];
  return struct.fields.every(({ key, type, name: inner }) =>
    value[key] === undefined || (type === "struct" ? suits(inner, value[key], scope) : mayOffer(struct, key, value[key], scope)));
}

// The usual values of a struct that may be offered here, each with its name.
export const shortcutsFor = (name, scope) => (schema.shortcuts[name] ?? []).filter(([, value]) => suits(name, value, scope));

export const termsFor = (union, scope) => union.names.filter((name) => !(scope.pure && schema.structs[name].asks));

export function blankStruct(name, scope) {
  const { tag, fields } = schema.structs[name];
  const [usual] = shortcutsFor(name, scope);
  if (usual) return structuredClone(usual[1]);
  // A default may name a figure that this moment lacks.
  const isWanted = (field) => field.required || (field.name === "Who" && lacksRole(scope, field.default?.pick));
  const inner = (field) => ({ ...scope, pure: scope.pure || field.pure });
  const required = fields.filter(isWanted).map((field) => [field.key, blank(field, inner(field))]);
  return Object.fromEntries([...(tag ? [[name.split(":")[0], tag]] : []), ...required]);
}

export function blank(shape, scope) {
  switch (shape.type) {
    case "number": return shape.initial ?? Math.min(Math.max(shape.min, 1), shape.max);
    case "choice": return shape.from === "triggers" ? "" : (shape.initial ?? offeredBy(shape)[0]?.[0] ?? "");
    case "text": return shape.initial ?? (shape.min ? "…" : "");
    case "flag": return false;
    case "size": return [1, 1];
    case "square":
    case "edge": return [...UNPICKED[shape.type]];
    case "list":
    case "several": return [];
    case "struct": return shape.initial ? structuredClone(shape.initial) : blankStruct(shape.name, scope);
    case "union": return shape.min == null ? blankStruct(termsFor(shape, scope)[0], scope) : (shape.initial ?? Math.max(shape.min, 1));
    default: return "";
  }
}
