// The picture that is attached to a table with no map: choosing, dropping, pasting and enlarging it.
// The server draws the panel, and takes it away whenever players may be looking.

import { onFiles } from "../forms/files.js";
import { byId, toast } from "../table/page.js";

const WIDE = "tqt-attachment-wide";

const slots = [byId("attachment-slot"), byId("lobby-attachment-slot")];
const part = (selector) => document.querySelector(`.attachment ${selector}`);
const panel = () => document.querySelector(".attachment");

// The PDF that this tab has just attached, so that another of its pages can be chosen.
let pdf = null;
let refusal = "";
let waiting = 0;
let last = Promise.resolve();

function show() {
  const wide = Boolean(localStorage.getItem(WIDE));
  document.body.classList.toggle("wide-attachment", wide);
  if (!panel()) return;
  part("[data-attachment=widen]")?.setAttribute("aria-pressed", wide);
  part(".sending").hidden = !waiting;
  Object.assign(part(".refused"), { textContent: refusal, hidden: !refusal });
  const pages = part(".pdf-page");
  if (!pages) return;
  pages.hidden = !pdf;
  if (!pdf) return;
  Object.assign(pages.querySelector("input"), { max: pdf.pages, value: pdf.page });
  pages.querySelector("span").textContent = `/ ${pdf.pages}`;
}

async function post(fields, failed) {
  const { token, megabytes, tooLarge } = slots[0].dataset;
  if (fields.file?.size > megabytes * 1e6) return { error: tooLarge };
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  try {
    const response = await fetch("attach/", { method: "POST", body, headers: { "X-CSRFToken": token }, redirect: "error" });
    return await response.json();
  } catch {
    return { error: failed };
  }
}

// One after another, so that the last thing asked for is what stays.
function send(fields) {
  const { failed } = panel().dataset;
  waiting += 1;
  refusal = "";
  if (pdf && fields.page) pdf.page = fields.page;
  show();
  last = last.then(async () => {
    const { error = "", pages } = await post(fields, failed);
    waiting -= 1;
    refusal = error;
    if (!error && !waiting && !fields.turn) pdf = pages > 1 ? { page: 1, ...fields, pages } : null;
    if (error && !panel()?.checkVisibility?.()) toast(error);
    show();
  });
}

function ask(asking) {
  part(".choices").hidden = asking;
  part(".asking").hidden = !asking;
  part(`[data-attachment=${asking ? "keep" : "ask"}]`).focus();
}

// What was under the pointer stays under it.
function zoom({ clientX, clientY }) {
  const leaf = part(".leaf");
  const { naturalWidth, naturalHeight } = leaf.firstElementChild;
  const fitted = Math.min(leaf.clientWidth / naturalWidth, leaf.clientHeight / naturalHeight);
  const within = (at, room, length) => (at - room / 2) / (length * fitted) + 0.5;
  const [across, down] = [within(clientX, leaf.clientWidth, naturalWidth), within(clientY, leaf.clientHeight, naturalHeight)];
  part("[data-attachment=zoom]").ariaPressed = leaf.classList.toggle("zoomed");
  leaf.scrollTo(across * leaf.scrollWidth - clientX, down * leaf.scrollHeight - clientY);
}

const ACTIONS = {
  choose: () => part("[name=choose]").click(),
  camera: () => part("[name=camera]").click(),
  enlarge: () => part("dialog").showModal(),
  close: () => part("dialog").close(),
  zoom: () => zoom({ clientX: innerWidth / 2, clientY: 0 }),
  turn: () => send({ turn: "on" }),
  ask: () => ask(true),
  keep: () => ask(false),
  remove: () => send({ remove: "on" }),
  widen() {
    localStorage.setItem(WIDE, localStorage.getItem(WIDE) ? "" : "on");
    show();
  },
};

for (const slot of slots) {
  slot.addEventListener("click", (event) => {
    if (event.target.matches(".leaf img")) zoom(event);
    else ACTIONS[event.target.closest("[data-attachment]")?.dataset.attachment]?.();
  });
  slot.addEventListener("change", ({ target }) => {
    if (target.type === "number") {
      if (target.value && target.reportValidity()) send({ file: pdf.file, page: target.valueAsNumber });
    } else if (target.files.length) {
      send({ file: target.files[0] });
      target.value = "";
    }
  });
  new MutationObserver(show).observe(slot, { childList: true });
}

// Even with no panel, or the browser would leave the table to show the file.
onFiles(([file]) => {
  if (panel() && (!part(".miniature") || confirm(panel().dataset.replacing))) send({ file });
});

show();
