// Shows the part of the map that the table orders, and tells the table what sort of screen this is.

import { frame, watchSize } from "../dungeon/camera.js";
import { holdLevel, shownBox } from "../dungeon/levels.js";
import { byId } from "../table/page.js";
import { fitAll } from "./fit.js";
import { placeBoard, turnPicture } from "./flat.js";
import { leaveOutTokens } from "./miniatures.js";
import { keepSetup, report } from "./report.js";

const LARGEST_SQUARE = 150;
// A window that is dragged tells nobody, so it is looked at from time to time.
const WATCH_MS = 700;

const { body } = document;
let orders = null;
let [reported, seen] = ["", ""];

function aim() {
  if (orders?.level) holdLevel(orders.level);
  if (orders?.flat) placeBoard(orders.flat, orders.setup.turn);
  else if (orders?.box) frame(orders.box, 0, Number.POSITIVE_INFINITY, undefined, 0);
  else frame(shownBox(), 0, LARGEST_SQUARE);
}

function layOut() {
  const before = `${body.classList.contains("flat")} ${body.dataset.turn}`;
  body.classList.toggle("flat", Boolean(orders?.flat));
  turnPicture(orders?.flat ? orders.setup.turn : 0);
  if (before !== `${body.classList.contains("flat")} ${body.dataset.turn}`) fitAll();
  byId("ruler").hidden = !orders?.ruler;
  byId("ruler").style.setProperty("--length", `${(orders?.ruler ?? 0) / devicePixelRatio}px`);
  aim();
}

// The TV sends no requests. What it has to say is in its socket's address, once its window has come to rest.
function watchWindow() {
  const now = JSON.stringify(report().geometry);
  if (now !== seen) layOut();
  else if (now !== reported) document.dispatchEvent(new Event("table-reconnect"));
  seen = now;
}

document.addEventListener("table-connecting", ({ detail: query }) => {
  const now = report();
  reported = seen = JSON.stringify(now.geometry);
  query.set("tv", JSON.stringify(now));
});

document.addEventListener("table-update", ({ detail }) => {
  orders = JSON.parse(byId("orders")?.dataset.orders ?? "null");
  if (orders) keepSetup(orders.setup);
  layOut();
  leaveOutTokens(orders?.flat, detail);
});

watchSize(aim);
addEventListener("resize", layOut);
setInterval(watchWindow, WATCH_MS);
