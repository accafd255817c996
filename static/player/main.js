// The ways to the notes, and to the names and portraits, which are loaded when they are first wanted.

document.addEventListener("click", async ({ target }) => {
  if (target.closest("[data-notes]")) for (const way of document.querySelectorAll("[data-tab=log], [data-pane=journal-notes]")) way.click();
  const button = target.closest("[data-persona]");
  if (button) (await import("./persona.js")).open(button.dataset.persona);
});

document.addEventListener("table-update", async ({ detail }) => {
  if (detail.changes.some(({ parent }) => parent?.matches("[data-personas]"))) (await import("./persona.js")).show();
});
