// A photograph is sent as soon as it is taken.

const sending = document.getElementById("sending");

addEventListener("change", ({ target }) => {
  if (!target.files?.length) return;
  sending.hidden = false;
  target.form.submit();
});

// Back may bring the page up as it was left.
addEventListener("pageshow", () => {
  if (sending) sending.hidden = true;
  for (const form of document.querySelectorAll("form.camera")) form.reset();
});
