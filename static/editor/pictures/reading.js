// A page under the map and beside the forms, to type or copy from.

import { byId, html, put, svg } from "../page.js";
import { turnsToUpright } from "./perspective.js";
import { addressOf, extentOf, photoNamed, photos, watchPhotos } from "./photos.js";

const [pane, choice, body] = [byId("reading"), byId("reading-page"), byId("reading-body")];
const [asText, enlarged, turner] = [byId("reading-text"), byId("reading-large"), byId("reading-turn")];
// A phone that is held flat over a book does not know which way is up.
const moreTurns = new Map();
let wanted = null;

const isOn = (toggle) => toggle.getAttribute("aria-pressed") === "true";

async function showPicture(photo) {
  const href = addressOf(photo);
  const [width, height] = await extentOf(href).catch(() => [1, 1]);
  if (wanted !== photo) return;
  const turns = turnsToUpright(photo.grid.corners) + (moreTurns.get(photo.digest) ?? 0);
  const [across, down] = turns % 2 ? [height, width] : [width, height];
  put(body, svg("svg", { viewBox: `${-across / 2} ${-down / 2} ${across} ${down}`, role: "img", "aria-label": photo.name },
    svg("image", { href, x: -width / 2, y: -height / 2, width, height, transform: `rotate(${90 * turns})` })));
}

function draw(digest = choice.value) {
  byId("read").hidden = !photos.length;
  const photo = photoNamed(digest) ?? photos.at(-1);
  if (!photo) pane.hidden = true;
  byId("read").setAttribute("aria-pressed", !pane.hidden);
  if (pane.hidden) return;
  put(choice, photos.map((each) => html("option", { value: each.digest, selected: each === photo }, each.name)));
  const showsText = photo.text && isOn(asText);
  [asText.hidden, enlarged.hidden] = [!photo.text, Boolean(showsText)];
  turner.hidden = enlarged.hidden;
  body.classList.toggle("large", isOn(enlarged));
  wanted = !showsText && photo;
  if (showsText) put(body, html("p", { dir: "auto" }, photo.text));
  else showPicture(photo);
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
turner.addEventListener("click", () => {
  moreTurns.set(choice.value, (moreTurns.get(choice.value) ?? 0) + 1);
  draw();
});
choice.addEventListener("change", () => draw());
watchPhotos(draw);
draw();
