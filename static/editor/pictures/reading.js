// A page under the map and beside the forms, to type or copy from.

import { byId, html, put, say, words } from "../page.js";
import { addressOf, photoNamed, photos, watchPhotos } from "./photos.js";

const [pane, choice, body] = [byId("reading"), byId("reading-page"), byId("reading-body")];
const [asText, enlarged] = [byId("reading-text"), byId("reading-large")];

const isOn = (toggle) => toggle.getAttribute("aria-pressed") === "true";

function draw(digest = choice.value) {
  byId("read").hidden = !photos.length;
  const photo = photoNamed(digest) ?? photos.at(-1);
  if (!photo) pane.hidden = true;
  byId("read").setAttribute("aria-pressed", !pane.hidden);
  if (pane.hidden) return;
  put(choice, photos.map((each, n) => html("option", { value: each.digest, selected: each === photo }, say(words.pageNumbered, { n: n + 1 }))));
  const showsText = photo.text && isOn(asText);
  [asText.hidden, enlarged.hidden] = [!photo.text, Boolean(showsText)];
  put(body, showsText ? html("p", { dir: "auto" }, photo.text) : html("img", { src: addressOf(photo), alt: choice.selectedOptions[0].text, class: isOn(enlarged) && "large" }));
}

export function read(photo) {
  pane.hidden = false;
  draw(photo.digest);
}

for (const toggle of [asText, enlarged]) {
  toggle.addEventListener("click", () => {
    toggle.setAttribute("aria-pressed", !isOn(toggle));
    draw();
  });
}
for (const id of ["read", "stop-reading"]) {
  byId(id).addEventListener("click", () => {
    pane.hidden = !pane.hidden;
    draw();
  });
}
choice.addEventListener("change", () => draw());
watchPhotos(draw);
draw();
