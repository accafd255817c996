// Menus. An item is {id, name, take} and may have a `group`. A `name` that is a function is asked
// again after each keystroke, since the form is not rebuilt while something is being renamed.

import { html, words } from "../page.js";
import { watch } from "../store.js";

const itemOf = new WeakMap();
const nameOf = ({ name }) => (typeof name === "function" ? name() : name);

export function menu(attributes, items, current) {
  const option = (item) => {
    const made = html("option", { value: String(item.id ?? ""), selected: item.id === current }, nameOf(item));
    itemOf.set(made, item);
    return made;
  };
  const groups = [...new Set(items.map(({ group }) => group).filter(Boolean))];
  const change = ({ target }) => itemOf.get(target.selectedOptions[0]).take?.();
  return html("select", { ...attributes, change },
    items.filter(({ group }) => !group).map(option),
    groups.map((label) => html("optgroup", { label }, items.filter(({ group }) => group === label).map(option))));
}

// Where some have a heading, those with none come last under one of their own.
export function grouped(items) {
  if (!items.some(({ group }) => group)) return items;
  return [...items.filter(({ group }) => group), ...items.filter(({ group }) => !group).map((item) => ({ ...item, group: words.otherGroup }))];
}

export const adder = (id, label, items) => menu({ id, class: "adder", "aria-label": label }, [{ name: label }, ...items]);

watch((cause) => {
  if (cause !== "typing") return;
  for (const option of document.querySelectorAll("#panel option")) {
    const item = itemOf.get(option);
    if (typeof item?.name === "function") option.textContent = item.name();
  }
});
