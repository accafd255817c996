// The ways to the notes, and to the names and portraits, which are loaded when they are first wanted.

document.addEventListener("click", async ({ target }) => {
  if (target.closest("[data-notes]")) for (const way of document.querySelectorAll("[data-tab=log], [data-pane=journal-notes]")) way.click();
  const button = target.closest("[data-persona]");
  if (button) (await import("./persona.js")).open(button.dataset.persona);
});

// A drawing that is already in use need not notice a new one with its id.
export function redraw() {
  for (const use of document.querySelectorAll('use[href^="#t-"]')) use.setAttribute("href", use.getAttribute("href"));
}

document.addEventListener("table-update", async ({ detail }) => {
  const changed = (slot) => detail.changes.some(({ parent }) => parent?.matches(slot));
  if (changed("#own-portraits-slot")) redraw();
  if (changed("[data-personas]")) (await import("./persona.js")).show();
});

// What an earlier page could not save does not wait for the notes to be opened.
const notes = document.getElementById("notes");
if (notes && Object.keys(localStorage).some((name) => name.startsWith("tqt-draft "))) import(notes.dataset.module);
