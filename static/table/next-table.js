// Takes a phone or a TV on to the host's next table once its own game has ended.

document.addEventListener("table-update", () => {
  const button = document.getElementById("next-table");
  if (!button || document.body.dataset.phase !== "ended") return;
  // Only once, so that Back leads to the ending and its replay.
  const key = `followed ${button.formAction}`;
  if (sessionStorage.getItem(key)) return;
  sessionStorage.setItem(key, "yes");
  button.form.requestSubmit(button);
});
