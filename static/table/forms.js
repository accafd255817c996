// Sends a form that names a verb as a command, with what was entered in it as the command's fields.
import { play } from "./controls.js";

let sent = null;

// What was typed stays in a form whose command was refused.
export function settleForm({ done, refused }) {
  if (done && !refused && sent && "clears" in sent.dataset) sent.reset();
  if (done || refused) sent = null;
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.verb) return;
  event.preventDefault();
  sent = form;
  play(form.dataset, { fields: [...new FormData(form, event.submitter)] });
});
