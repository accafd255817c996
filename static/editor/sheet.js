// The camera moves #board, which holds only the selection and the ghost. The map lies under it on a
// sheet twice the size, which is slid and stretched meanwhile and painted again once the camera rests.

import { byId } from "./page.js";

const REST_MS = 140;

const [board, sheet] = [byId("board"), byId("sheet")];
let [painted, timer] = [null, 0];

function view() {
  const { x, y, width, height } = board.viewBox.baseVal;
  return { x: x + width / 2, y: y + height / 2, width, height };
}

function paint() {
  const { x, y, width, height } = (painted = view());
  sheet.setAttribute("viewBox", `${x - width} ${y - height} ${2 * width} ${2 * height}`);
  sheet.style.transform = "";
}

function follow() {
  if (!painted) return paint();
  const now = view();
  const [dx, dy] = [(painted.x - now.x) / now.width, (painted.y - now.y) / now.height];
  sheet.style.transform = `translate(${dx * 50}%, ${dy * 50}%) scale(${painted.width / now.width})`;
  clearTimeout(timer);
  timer = setTimeout(paint, REST_MS);
}

new MutationObserver(follow).observe(board, { attributeFilter: ["viewBox"] });
