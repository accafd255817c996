// The TV's pane of the Screens drawer. Its plain buttons carry their own requests.

import { request } from "../table/controls.js";
import { loadStyles } from "../table/lazy.js";
import { byId, toast } from "../table/page.js";

const tvs = byId("tvs");

const steer = (tv, change) => request({ do: "steer", tv, change });

// The server keeps the hidden part of this from the TV.
async function boardInView() {
  // Only a table with a map has these modules' board.
  const [{ pane, pointAt }, { shownBox }] = await Promise.all([import("../dungeon/camera.js"), import("../dungeon/levels.js")]);
  const [{ left, top, right, bottom }, level] = [pane.getBoundingClientRect(), shownBox()];
  const covered = byId("screens").getBoundingClientRect().right;
  const from = pointAt({ clientX: covered < (left + right) / 2 ? Math.max(left, covered) : left, clientY: top });
  const to = pointAt({ clientX: right, clientY: bottom });
  const [x, y] = [Math.max(from[0], level.x), Math.max(from[1], level.y)];
  return [x, y, Math.min(to[0], level.x + level.width) - x, Math.min(to[1], level.y + level.height) - y];
}

tvs.addEventListener("click", async ({ target, clientX, clientY }) => {
  const [button, plan] = [target.closest('[data-change="show"]'), target.closest(".tv-plan")];
  if (button) steer(button.dataset.tv, { is: "show", box: await boardInView() });
  if (!plan) return;
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(plan.getScreenCTM().inverse());
  steer(plan.dataset.tv, { is: "centre", at: [x - 0.5, y - 0.5] });
});

tvs.addEventListener("submit", (event) => {
  event.preventDefault();
  // To the socket, any other form is one that leaves the page.
  event.stopPropagation();
  const [{ tv, change, by }, entered] = [event.target.dataset, new FormData(event.target)];
  const length = Number(entered.get("length").replace(",", ".").replace(/["″”]\s*$/, ""));
  if (Number.isFinite(length)) steer(tv, { is: change, by, length, unit: entered.get("unit") });
  else toast(tvs.dataset.noNumber);
});

new IntersectionObserver(([{ isIntersecting }]) => byId("tv-frames")?.classList.toggle("steering", isIntersecting)).observe(tvs);

await loadStyles(new URL("../css/tv-steering.css", import.meta.url));
