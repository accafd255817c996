// Keeps a campaign's page in step with the server without disturbing whoever is using it.

import { isDoubleTap } from "../double-tap.js";

const on = (name, handler) => document.addEventListener(name, handler);
const unreachable = document.getElementById("unreachable");
let unfolded = new Map();
let typed = [];

const isEdited = (control) =>
  control.type === "checkbox"
    ? control.checked !== control.defaultChecked
    : control.type === "text" && control.value !== control.defaultValue;

on("htmx:beforeRequest", (event) => {
  const busy = () =>
    document.hidden ||
    document.activeElement?.matches("select") ||
    [...document.querySelectorAll("#ledger input")].some(isEdited);
  if (event.target.id === "watch" && busy()) event.preventDefault();
});

// A title that was typed in plain sight counts, whether or not its own button was pressed.
on("htmx:configRequest", ({ detail: { elt, parameters } }) => {
  const title = document.querySelector("#next-title:not(details *)");
  if (title && elt.matches(".set_out")) parameters.title = title.value;
});

on("htmx:beforeSwap", (event) => {
  const { xhr, requestConfig } = event.detail;
  if (xhr.status === 204 || xhr.status >= 500) return;
  // Signed out, revoked, deleted or sent elsewhere: only a whole page can say so.
  const moved = new URL(xhr.responseURL).pathname !== location.pathname;
  if (moved || xhr.status >= 400) {
    event.preventDefault();
    location.reload();
  }
  const folds = [...document.querySelectorAll("#ledger details[id]")];
  // A choice made behind the screen goes back behind it.
  const closes = (fold) => fold.contains(requestConfig.elt) && !fold.id.startsWith("aisle");
  unfolded = new Map(folds.map((fold) => [fold.id, fold.open && !closes(fold)]));
  typed = [...document.querySelectorAll("#ledger input[type=text][id]")].filter(
    (input) => isEdited(input) && input.form !== requestConfig.elt,
  );
});

// The diagram is wider than the page, so it opens where the party stands.
function findTheParty() {
  const chart = document.querySelector(".chart");
  const stop = chart?.querySelector(".stop.next");
  if (!stop) return;
  const middle = ({ left, width }) => left + width / 2;
  chart.scrollLeft += middle(stop.getBoundingClientRect()) - middle(chart.getBoundingClientRect());
}
findTheParty();

on("htmx:afterSwap", () => {
  findTheParty();
  for (const [id, open] of unfolded) document.getElementById(id)?.toggleAttribute("open", open);
  for (const { id, value } of typed) {
    const input = document.getElementById(id);
    if (input) input.value = value;
  }
});

on("htmx:afterRequest", ({ detail: { xhr } }) => {
  if (xhr?.status) unreachable.hidden = xhr.status < 500;
});
on("htmx:sendError", () => (unreachable.hidden = false));

on("click", ({ target }) => target.closest("#notices p")?.remove());

on("click", (event) => {
  if (event.target.closest("#ledger [type=submit]") && isDoubleTap(event)) event.preventDefault();
});

on("change", ({ target }) => {
  if (target.matches("[data-repeats]:last-of-type") && target.value) {
    target.after(target.cloneNode(true));
  }
  const { form } = target;
  if (form?.matches("[data-barter]") && target.dataset.worth) {
    const ticked = [...form.querySelectorAll(":checked")];
    const balance = ticked.reduce((sum, box) => sum + Number(box.dataset.worth), 0) / form.dataset.barter;
    form.pays.value = balance > 0 ? balance : "";
    form.asks.value = balance < 0 ? -balance : "";
  }
});
