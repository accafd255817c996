// The circumstances that are ticked for an offer, wherever on the page its chips stand.

export function tickedChips(verb, subject) {
  const lists = [...document.querySelectorAll(".chips")].filter(({ dataset }) => dataset.forVerb === verb && dataset.forSubject === subject);
  return lists.flatMap((list) => [...list.querySelectorAll(":checked")].map((chip) => chip.value));
}

// A list is drawn anew when a figure comes or goes, and what was ticked in it still holds.
export function keepTicks({ old, node }) {
  if (!(old && node)) return;
  for (const { value } of old.querySelectorAll(".chips :checked")) {
    const chip = node.querySelector(`.chips [value="${CSS.escape(value)}"]`);
    if (chip) chip.checked = true;
  }
}

// Unlike radio buttons, the chips of a group may all be left unticked.
document.addEventListener("change", ({ target }) => {
  const { group } = target.dataset;
  if (!group || !target.checked) return;
  for (const other of target.closest(".chips")?.querySelectorAll(":checked") ?? []) {
    if (other !== target && other.dataset.group === group) other.checked = false;
  }
});
