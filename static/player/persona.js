// The dialog in which a player names an adventurer and gives it a portrait, and the buttons of a veto.

import { redraw } from "./main.js";
import { addressOf, ask, styled, words } from "./server.js";

const dialog = document.getElementById("persona");
const status = dialog.querySelector("[role=status]");
const forms = document.getElementById("persona-forms");
const atTable = "socket" in document.body.dataset;

function say(text, isFault = false) {
  status.textContent = text;
  status.classList.toggle("fault", isFault);
}

export async function open(seat) {
  await styled;
  forms.replaceChildren();
  say("");
  if (!dialog.open) dialog.showModal();
  try {
    forms.innerHTML = await ask(addressOf("persona"));
    sectionOf(forms, seat)?.scrollIntoView({ block: "nearest" });
  } catch (error) {
    say(error.message, true);
  }
}

// Called when the server has sent a veto, or the list to veto from.
export async function show() {
  await styled;
  for (const slot of document.querySelectorAll("form[data-personas]")) slot.hidden = false;
}

const sectionOf = (root, seat) => root.querySelector(`[data-seat="${CSS.escape(seat)}"]`);

// A campaign's page has no socket to tell it.
async function redrawPortraits() {
  const page = new DOMParser().parseFromString(await ask(location.href), "text/html");
  document.getElementById("portraits").replaceWith(page.getElementById("portraits"));
  redraw();
}

// One after another, as a photo may be chosen while a name is on its way.
let queue = Promise.resolve();

function send(section, field, value) {
  const body = new FormData();
  body.set("seat", section.dataset.seat);
  body.set(field, value);
  say(words.sending);
  queue = queue.then(async () => {
    try {
      const answer = new DOMParser().parseFromString(await ask(addressOf("persona"), body), "text/html");
      const fresh = sectionOf(answer, section.dataset.seat);
      section.querySelector("[name=no_photo]").hidden = fresh.querySelector("[name=no_photo]").hidden;
      if (!fresh.querySelector(".vetoed")) section.querySelector(".vetoed")?.remove();
      if (field === "name") section.querySelector("[name=name]").defaultValue = value;
      else if (!atTable) await redrawPortraits();
      say(words.saved);
      document.dispatchEvent(new Event("persona-change"));
    } catch (error) {
      say(error.message, true);
      if (!dialog.open) dialog.showModal();
    }
  });
}

forms.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  if (event.submitter?.name === "no_photo") send(form.closest("section"), "no_photo", "");
  else send(form.closest("section"), "name", form.elements.name.value);
});

forms.addEventListener("change", ({ target }) => {
  if (!target.files?.length) return;
  send(target.closest("section"), "photo", target.files[0]);
  sendTypedNames();
  target.value = "";
});

// A name that was typed counts, whether or not its button was pressed.
function sendTypedNames() {
  if (status.matches(".fault")) return;
  for (const input of forms.querySelectorAll("[name=name]")) {
    if (input.value !== input.defaultValue) send(input.closest("section"), "name", input.value);
  }
}

dialog.firstElementChild.addEventListener("submit", sendTypedNames);
dialog.addEventListener("cancel", sendTypedNames);

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.matches("[data-personas]")) return;
  event.preventDefault();
  const body = new FormData(form);
  body.set(event.submitter.name, event.submitter.value);
  try {
    await ask(form.action, body);
  } catch (error) {
    (await import("../table/page.js")).toast(error.message);
  }
});
