// Sends a form that names a verb as a command, with what was entered in it as the command's fields.
import { play } from "./controls.js";

let sent = null;

const entries = (form) => JSON.stringify([...new FormData(form)]);

// What was typed stays in a form whose command was refused or lost, or that has been typed in since.
export function settleForm({ done, refused, reset }) {
  if (done && !refused && sent && entries(sent.form) === sent.entries) sent.form.reset();
  if (done || refused || reset) sent = null;
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.verb) return;
  event.preventDefault();
  if ("clears" in form.dataset) {
    // The second half of a double tap would send it twice.
    if (sent?.form === form && sent.entries === entries(form) && document.body.hasAttribute("aria-busy")) return;
    sent = { form, entries: entries(form) };
  }
  // A button may send the same entries under a verb of its own.
  const verb = event.submitter?.dataset.submits ?? form.dataset.verb;
  play({ ...form.dataset, verb }, { fields: [...new FormData(form, event.submitter)] });
});
