// Puts each of the checker's findings beside the control that it is about.

import { byId, html } from "../page.js";
import { state, valueAt } from "../store.js";
import { idOf, open } from "./slots.js";

const ways = (path) => path.map((_, n) => path.slice(0, path.length - n));

// The innermost part of the form that holds the value.
const holderOf = (path) => ways(path).map((way) => byId("panel").querySelector(`[data-path="${idOf(way)}"]`)).find(Boolean);

export function showNotes() {
  for (const note of byId("panel").querySelectorAll(".note")) note.remove();
  const found = state.findings.filter(({ path }) => path.length > 0);
  const checked = found.length > 0 && JSON.parse(state.checked);
  for (const { path, text, brief, blocks } of found) {
    const was = path.reduce((value, key) => value?.[key], checked);
    if (JSON.stringify(was) !== JSON.stringify(valueAt(path))) continue;
    const holder = holderOf(path);
    holder?.append(html("small", { class: `note ${blocks ? "fault" : "doubt"}`, dir: "auto" }, holder.matches(".row") ? text : brief));
  }
}

// Before the form is built, so that nothing on the way to that value is folded away.
export function unfold(path) {
  for (const way of ways(path)) for (const part of ["details", "shown"]) open(`${idOf(way)}-${part}`);
}

export function goTo(path) {
  const holder = holderOf(path);
  holder?.scrollIntoView({ block: "center" });
  (byId(idOf(path)) ?? holder?.querySelector(".entry :is(input, select, textarea, button)"))?.focus({ preventScroll: true });
}
