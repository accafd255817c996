// The dialog in which the EW says where the map lies on a page, and what the picture is for.

import { carry } from "../carried.js";
import { rewrite } from "../digging.js";
import { floorSquares, mapSize, markAt, same } from "../grid.js";
import { byId, say, words } from "../page.js";
import { all, change, state } from "../store.js";
import { grid, nudge, resize, show, turn } from "./corners.js";
import { addressOf, ask, photoNamed, photos, upload } from "./photos.js";
import { propose } from "./proposal.js";
import { read } from "./reading.js";

export const ROLES = ["tracing", "picture"];

const [dialog, form, news] = [byId("placing"), byId("placing-form"), byId("placing-news")];
const { across, down, role, page } = form.elements;
let photo = null;
// {file, pages, number, isNew} while another page of the same PDF can be chosen.
let source = null;

function tell(text = "", isError = false) {
  Object.assign(news, { textContent: text, className: isError ? "complaint" : "" });
}

async function busy(text, work) {
  tell(text);
  form.inert = true;
  const answer = await work();
  form.inert = false;
  tell(answer.error, true);
  return answer.error ? null : answer;
}

function compareSizes() {
  const differs = floorSquares().length > 0 && ![mapSize(), mapSizeFor([1, 1], state.adventure[role.value])].some((each) => same(each, grid().size));
  Object.assign(byId("other-size"), { hidden: !differs, textContent: say(words.otherSize, { size: mapSize().join(" × ") }) });
}

function showSize() {
  [across.value, down.value] = grid().size;
  compareSizes();
}

const isCutFrom = (picture) => photo.cuts.includes(picture?.digest);

export async function place(wanted, from = null) {
  [photo, source] = [wanted, from];
  const isShown = await show(addressOf(photo), photo.grid).then(() => true, () => false);
  // Only a picture that the EW has made the floor before is offered as one.
  role.value = isCutFrom(state.adventure.picture) ? "picture" : "tracing";
  showSize();
  byId("no-grid").hidden = photo.hasGrid;
  byId("pdf-page").hidden = !(source?.pages > 1);
  Object.assign(page, { value: source?.number ?? 1, max: source?.pages ?? 1 });
  byId("pdf-pages").textContent = source?.pages ?? "";
  tell(isShown ? "" : words.noAnswer, true);
  if (!dialog.open) dialog.showModal();
}

// Resolves to the server's answer. `from` is the same file's last page, which this one replaces.
export async function bring(file, number = 1, from = null) {
  const [known, last] = [photos.map(({ digest }) => digest), photo];
  const answer = await upload(file, number);
  if (answer.error) return answer;
  if (from?.isNew && last.digest !== answer.added) await ask(addressOf(last), "DELETE");
  await place(photoNamed(answer.added), { file, number, pages: answer.pages, isNew: !known.includes(answer.added) });
  return answer;
}

// A map that grew for the picture which this one replaces gives that rock back.
function mapSizeFor(size, replaced) {
  const floor = floorSquares();
  if (!floor.length) return size;
  const needed = (side, n) => (replaced?.size[n] === side && !all("levels").length ? Math.max(...floor.map((square) => square[n])) + 1 : side);
  return mapSize().map((side, n) => Math.max(needed(side, n), size[n]));
}

function takeOffOwn(adventure) {
  for (const each of ROLES) if (isCutFrom(adventure[each])) delete adventure[each];
}

function lay({ size, digest }, as) {
  const fitting = mapSizeFor(size, state.adventure[as]);
  change((adventure) => {
    takeOffOwn(adventure);
    adventure[as] = { size, digest };
    if (!same(fitting, mapSize())) rewrite(fitting, markAt);
  });
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const answer = await busy(words.straightening, () => ask(addressOf(photo), "POST", JSON.stringify(grid())));
  if (!answer || !dialog.open) return;
  carry(answer.picture);
  lay(answer.picture, role.value);
  dialog.close();
  // Walls are seldom found in a painting, so a floor gets a proposal only if there is nothing better.
  if (role.value === "tracing" || !floorSquares().length) propose(answer.picture);
});

for (const side of [across, down]) {
  side.addEventListener("input", () => {
    if (across.validity.valid && down.validity.valid) resize([across.valueAsNumber, down.valueAsNumber]);
    compareSizes();
  });
}
for (const arrow of form.querySelectorAll("[data-nudge]")) {
  arrow.addEventListener("click", () => nudge(JSON.parse(arrow.dataset.nudge)));
}
byId("turn-page").addEventListener("click", () => {
  turn();
  showSize();
});

const turnToPage = () => page.reportValidity() && page.valueAsNumber !== source.number && busy(words.readingPicture, () => bring(source.file, page.valueAsNumber, source));
page.addEventListener("change", turnToPage);
// Enter would otherwise use the page that is still shown.
page.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  page.blur();
});

byId("only-read").addEventListener("click", () => {
  change(takeOffOwn);
  dialog.close();
  read(photo);
});
byId("stop-placing").addEventListener("click", () => dialog.close());
