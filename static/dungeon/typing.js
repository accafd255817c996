// The EW's fields for lines and notes: their lengths, their drafts, and editing a saved note.

import { byId, toast } from "../table/page.js";

const noteForm = byId("note-form");
const draftKey = (form) => `draft ${location.pathname} ${form.id}`;

export function showLength(text) {
  // As the server counts, for which an emoji is not two characters.
  const length = [...text.value.trim()].length;
  text.setCustomValidity(length > Number(text.dataset.most) ? text.dataset.tooLong : "");
  text.form.querySelector(".length").textContent = `${length} / ${text.dataset.most}`;
}

function refresh(form) {
  const { text, replaces } = form.elements;
  showLength(text);
  if (replaces) form.querySelector("[type=reset]").hidden = !replaces.value;
  sessionStorage.setItem(draftKey(form), JSON.stringify([...new FormData(form)]));
}

for (const form of document.querySelectorAll("form.typing")) {
  for (const [name, value] of JSON.parse(sessionStorage.getItem(draftKey(form))) ?? []) form.elements[name].value = value;
  refresh(form);
  form.addEventListener("input", () => refresh(form));
  // The event comes before the fields are emptied.
  form.addEventListener("reset", () => setTimeout(() => refresh(form)));
}

const wordsOf = (edit) => edit?.parentElement.querySelector("p").innerText ?? "";

byId("notepad-slot").addEventListener("click", ({ target, currentTarget: slot }) => {
  const edit = target.closest("[data-edit]");
  if (!edit) return;
  const { text, replaces } = noteForm.elements;
  const edited = slot.querySelector(`[data-edit="${replaces.value}"]`);
  if (text.value.trim() && text.value !== wordsOf(edited)) return toast(slot.dataset.unsaved);
  [text.value, replaces.value] = [wordsOf(edit), edit.dataset.edit];
  refresh(noteForm);
  text.focus();
});
