// The editor's two pages. The form is posted as it changes, and the reply fills one element.

import { renew } from "../forms/sign-in.js";

const PAUSE = 250;
const RETRY = 3000;
const MARKS = { place: ".", gap: "#", start: "S", far: "T" };

const form = document.querySelector("[data-live]");
const places = form.querySelector(".places");
let timer = null;
let unsent = false;
let sending = null;

function body() {
  const data = new URLSearchParams(new FormData(form));
  data.set("live", "1");
  return data;
}

function changed(wait = PAUSE) {
  unsent = true;
  clearTimeout(timer);
  timer = setTimeout(send, wait);
}

// Resolves to the id of the line that says what went wrong, if anything did.
async function post(again = false) {
  const reply = await fetch(form.action, { method: "POST", body: body(), redirect: "manual" });
  if (reply.status === 404) return "gone";
  if (!reply.ok) return (await renew(form)) ?? (reply.status === 403 && !again ? post(true) : "unreachable");
  document.getElementById(form.dataset.live).innerHTML = await reply.text();
}

// One at a time, or an older form could be stored over a newer.
async function send() {
  if (sending) return changed();
  unsent = false;
  sending = post().catch(() => "unreachable");
  const trouble = await sending;
  sending = null;
  for (const id of ["unreachable", "signed-out", "gone"]) document.getElementById(id).hidden = id !== trouble;
  if (trouble && trouble !== "gone") changed(RETRY);
}

// What is typed is stored first, as Export leaves the page standing and it needs the new stamp.
form.addEventListener("submit", (event) => {
  clearTimeout(timer);
  if (unsent && !sending && "saves" in form.dataset) send();
  if (!sending) return;
  event.preventDefault();
  // The answer may draw the button anew.
  const pressed = () => [...form.elements].find((each) => each.isEqualNode(event.submitter));
  sending.then((trouble) => trouble || setTimeout(() => form.requestSubmit(pressed())));
});

addEventListener("pagehide", () => {
  if (unsent && "saves" in form.dataset) navigator.sendBeacon(form.action, body());
});

function draw() {
  const back = form.elements.back.value;
  const art = { place: `#qc-back-${back}`, gap: "", start: "#qc-start", far: "#qc-far-side" };
  for (const square of places.querySelectorAll("button")) {
    square.querySelector("use").setAttribute("href", art[square.className]);
    square.title = `${square.dataset.where}: ${places.dataset[square.className]}`;
  }
  const [cards, total] = document.querySelectorAll("#tally b");
  const counts = [...form.querySelectorAll(".pile input")];
  for (const count of counts) count.closest("li").classList.toggle("dealt", count.value > 0);
  cards.textContent = counts.reduce((sum, count) => sum + (parseInt(count.value, 10) || 0), 0);
  total.textContent = places.querySelectorAll(".place").length;
}

function edited() {
  if (places) draw();
  changed();
}

form.addEventListener("input", edited);

form.addEventListener("click", ({ target }) => {
  const button = target.closest("button[type=button]");
  if (!button) return;
  if (button.dataset.step) {
    const count = button.parentElement.querySelector("input");
    count.value = Math.max(0, (parseInt(count.value, 10) || 0) + Number(button.dataset.step));
  } else {
    const brush = form.elements.brush.value;
    button.className = button.className === brush ? "gap" : brush;
    const marks = (row) => [...row.children].map((square) => MARKS[square.className]).join("");
    form.elements.map.value = [...places.children].map(marks).join(" ");
  }
  edited();
});

if (places) draw();
