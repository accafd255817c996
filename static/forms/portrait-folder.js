// Sends a folder of portraits one file at a time, so that no folder is too large, and one file
// that fails costs no other. The server's report of each is added to that of the page.

const form = document.getElementById("portrait-folder");
const [progress, send] = [form.querySelector("[role=status]"), form.querySelector("button.primary")];
const pickers = [...form.querySelectorAll("[type=file]")];
const sections = [...form.querySelectorAll("[data-outcome]")];

function report(outcome, lines) {
  const section = sections.find(({ dataset }) => dataset.outcome === outcome);
  const list = section.querySelector("ul");
  list.append(...lines);
  section.querySelector("[data-count]").textContent = list.children.length;
  section.hidden = !list.children.length;
}

async function upload(file) {
  const body = new FormData(form);
  // One byte past the limit is enough for the server to refuse it by name.
  body.set("files", file.slice(0, Number(form.dataset.most) + 1), file.name);
  for (const { dataset } of form.querySelectorAll("li[data-cards]")) {
    for (const card of dataset.cards.split(" ").filter(Boolean)) body.append("given", card);
  }
  const response = await fetch(`${location.pathname}?report`, { method: "POST", body });
  const answer = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!answer.getElementById("report")) throw new Error(`The server answered ${response.status}.`);
  for (const section of answer.querySelectorAll("[data-outcome]")) {
    report(section.dataset.outcome, section.querySelectorAll("li"));
  }
}

function failed(file) {
  const line = document.createElement("li");
  line.textContent = `${file.name}: ${form.dataset.failed}`;
  report("refused", [line]);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const files = pickers.flatMap((picker) => [...picker.files]).sort((a, b) => a.name.localeCompare(b.name));
  form.querySelector("[data-none]").hidden = files.length > 0;
  if (!files.length || send.disabled) return;
  send.disabled = true;
  for (const section of sections) {
    section.querySelector("ul").replaceChildren();
    section.hidden = true;
  }
  for (const [n, file] of files.entries()) {
    await upload(file).catch(() => failed(file));
    progress.textContent = form.dataset.progress.replace("{n}", n + 1).replace("{all}", files.length);
  }
  send.disabled = false;
});

// The latest choice is the one that is meant.
for (const picker of pickers) {
  picker.addEventListener("change", () => {
    for (const other of pickers) if (other !== picker) other.value = "";
  });
}
