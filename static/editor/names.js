// The names by which triggers and effects refer to groups of monsters and to objectives.

import { effectsIn } from "./edits.js";
import { all } from "./store.js";

function unused(stem, used) {
  let n = 1;
  while (used.includes(stem + n)) n++;
  return stem + n;
}

// What still refers to a deleted one must not find the next in its place.
export function newGroup() {
  return unused("group", ["monsters", "triggers"].flatMap(all).map(({ tag }) => tag));
}

export function newObjective() {
  const effects = ["triggers", "traps", "treasures"].flatMap(all).flatMap(effectsIn);
  return unused("goal", [
    ...all("objectives").map(({ id }) => id),
    ...all("triggers").map(({ after }) => after),
    ...effects.map(({ objective }) => objective),
  ]);
}

// A function that gives the monster's group a new name. Its triggers go with its last member.
// They are found once, since a name on its way to being typed may be another group's.
export function groupRenamer(monster) {
  const old = monster.tag;
  const isLast = old && all("monsters").every((other) => other === monster || other.tag !== old);
  const triggers = isLast ? all("triggers").filter(({ tag }) => tag === old) : [];
  return (name) => {
    for (const trigger of triggers) trigger.tag = name || old;
  };
}
