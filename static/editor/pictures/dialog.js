// The Picture dialog: the ways to bring a page in, and the pages and pictures that the adventure has.

import { onFiles } from "../../forms/files.js";
import { floorSquares } from "../grid.js";
import { button, byId, html, put, words } from "../page.js";
import { save } from "../saving.js";
import { change, set, state } from "../store.js";
import { address, addressOf, ask, photos, pictureAddress, refresh, watchPhotos } from "./photos.js";
import { ROLES, bring, place } from "./placing.js";
import { propose } from "./proposal.js";
import { read } from "./reading.js";
import "./tracing.js";

const POLL_MS = 1500;
// Well within the time for which the server takes it.
const CODE_MS = 10 * 60_000;

const [dialog, news, box] = [byId("pictures"), byId("pictures-news"), byId("picture-file")];
let [timer, codeTime, isBringing] = [0, 0, false];

const tell = (text = "", isError = false) => Object.assign(news, { textContent: text, className: isError ? "complaint" : "" });

function leaving(act) {
  return () => {
    dialog.close();
    act();
  };
}

function edit(how) {
  change(how);
  draw();
}

function giveRole(from, to) {
  edit((adventure) => {
    adventure[to] = adventure[from];
    delete adventure[from];
  });
}

function pictureRow(role) {
  const [picture, isTracing] = [state.adventure[role], role === "tracing"];
  const other = isTracing ? "picture" : "tracing";
  const question = [state.adventure[other] && words.takesPlace, isTracing && words.confirmFloor].filter(Boolean).join(" ");
  return picture && html("li", { "data-role": role },
    html("img", { src: pictureAddress(picture), alt: "" }),
    html("div", {},
      html("p", {}, html("b", {}, isTracing ? words.tracing : words.floorPicture), " · ", isTracing ? words.aboutTracing : words.aboutFloor),
      html("div", { class: "chips" },
        button(words.proposeWalls, leaving(() => propose(picture))),
        button(isTracing ? words.makeFloor : words.makeTracing, () => giveRole(role, other), null, { "data-confirm": question }),
        button(words.removePicture, () => edit((adventure) => delete adventure[role])))));
}

async function discard(photo) {
  // The server keeps the pictures that the saved adventure uses.
  const { error } = (await save()) ? await ask(addressOf(photo), "DELETE") : { error: words.saveFirst };
  tell(error, true);
}

const photoRow = (photo) => html("li", {},
  html("img", { src: addressOf(photo), alt: "" }),
  html("div", {},
    html("p", {}, html("b", { dir: "auto" }, photo.name)),
    html("div", { class: "chips" },
      button(words.placeMap, leaving(() => place(photo))),
      button(words.readBeside, leaving(() => read(photo))),
      button(words.remove, () => discard(photo), null, { "data-confirm": words.deletePage }))));

function draw() {
  if (dialog.open) put(byId("picture-list"), ROLES.map(pictureRow), photos.map(photoRow));
}

async function showCode() {
  const { address: link, qr } = await ask(address("camera/"));
  if (!qr) return;
  codeTime = Date.now();
  byId("camera-link").href = link;
  put(byId("camera-link"), new DOMParser().parseFromString(qr, "image/svg+xml").documentElement);
}

async function awaitPhone() {
  clearTimeout(timer);
  if (Date.now() - codeTime > CODE_MS) await showCode();
  const known = photos.map(({ digest }) => digest);
  if (!isBringing) await refresh();
  if (!dialog.open) return;
  const arrived = !isBringing && photos.findLast(({ digest }) => !known.includes(digest));
  if (arrived) return leaving(() => place(arrived))();
  clearTimeout(timer);
  timer = setTimeout(awaitPhone, POLL_MS);
}

function open() {
  set({ preview: null, picking: null, ...(state.tool === "paste" && { tool: "select" }) });
  byId("toast").hidden = true;
  for (const other of document.querySelectorAll("dialog[open]")) other.close();
  dialog.showModal();
  tell();
  draw();
  awaitPhone();
}

async function take([file, ...more]) {
  if (isBringing || !file) return;
  isBringing = true;
  open();
  tell(words.readingPicture);
  // The size of a map that is already drawn helps to find it on the page.
  await save();
  const { error } = more.length ? { error: words.onePicture } : await bring(file);
  [isBringing, box.value] = [false, ""];
  if (error) tell(error, true);
  else dialog.close();
}

byId("picture").addEventListener("click", open);
box.addEventListener("change", () => take(box.files));
onFiles(take);
watchPhotos(draw);

// An adventure that was just made from a picture starts at its corners.
export function resume() {
  const source = photos.find((photo) => photo.cuts.includes(state.adventure.tracing?.digest));
  if (source && !floorSquares().length) place(source);
}
