// A file that is dropped or pasted anywhere on the page is imported. A PDF first asks for its page.

import { onFiles } from "./files.js";

const form = document.getElementById("import-form");
const { file: box, page } = form.elements;

function askForPage() {
  const [file] = box.files;
  const isPdf = Boolean(file) && (file.type === "application/pdf" || /\.pdf$/i.test(file.name));
  [page.parentElement.hidden, page.disabled, page.required] = [!isPdf, !isPdf, isPdf];
  return isPdf;
}

onFiles(([file, ...more]) => {
  const one = new DataTransfer();
  one.items.add(file);
  box.files = one.files;
  if (askForPage() && !more.length) return page.focus();
  box.setCustomValidity(more.length ? form.dataset.oneFile : "");
  form.requestSubmit();
  box.setCustomValidity("");
});
box.addEventListener("change", askForPage);
addEventListener("pageshow", askForPage);
