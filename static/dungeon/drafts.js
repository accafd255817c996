// Remembers what has been entered in forms that the server may draw again, and puts it back.

const drafts = new Map();

const keyOf = (control) => `${control.name} ${control.type === "checkbox" ? control.value : ""}`;
const held = (control) => (control.type === "checkbox" ? "checked" : "value");

export function keepDrafts(root) {
  root.addEventListener("input", ({ target }) => {
    const id = target.form?.id;
    if (!id) return;
    if (!drafts.has(id)) drafts.set(id, new Map());
    drafts.get(id).set(keyOf(target), target[held(target)]);
  });
  root.addEventListener("reset", ({ target }) => drafts.delete(target.id));
}

export function restoreDraft(form) {
  const draft = drafts.get(form.id);
  for (const control of draft ? form.elements : []) {
    const value = draft.get(keyOf(control));
    if (value !== undefined && control[held(control)] !== value) control[held(control)] = value;
  }
}
