// Shows a ping: rings on its square, and a tag that says whose it is. The view is never moved.

import { loadStyles } from "../table/lazy.js";
import { byId } from "../table/page.js";
import { buzz, speak } from "../table/senses.js";
import { sound } from "../table/sound.js";
import { isElsewhere } from "./levels.js";

const SHOWN_MS = 5000;
const GAP_PX = 6;
const BELOW_THE_HEAD_PX = 110;
const RINGS = '<rect width="1" height="1" rx=".14"/><rect width="1" height="1" rx=".14"/><circle cx=".5" cy=".5" r=".5"/><circle cx=".5" cy=".5" r=".5"/>';

const styled = loadStyles(new URL("../css/pings.css", import.meta.url));
const latest = new Map();

const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

function levelOf([x, y]) {
  return [...document.querySelectorAll("#levels > button")].find((button) => {
    const [left, top, width, height] = button.dataset.box.split(" ").map(Number);
    return x >= left && x < left + width && y >= top && y < top + height;
  });
}

// It steps aside for the tags that were there before it.
function moveTo(tag, left, top) {
  const { width, height } = tag.getBoundingClientRect();
  const tags = [...document.querySelectorAll(".ping")];
  const earlier = tags.slice(0, tags.indexOf(tag)).map((each) => each.getBoundingClientRect());
  let y = top;
  while (earlier.some((box) => box.left < left + width && box.right > left && Math.abs(box.top - y) < height - 1)) y += top > innerHeight / 3 ? -height : height;
  tag.style.translate = `${left}px ${y}px`;
}

// The tag stands over its square. If that is out of view, it waits at the nearest edge and points at it.
function place(tag, rings, square) {
  const pane = byId("pane").getBoundingClientRect();
  const { width, height } = tag.getBoundingClientRect();
  const level = isElsewhere(square) && levelOf(square);
  tag.dataset.level = level ? level.textContent : "";
  if (!pane.width || level) {
    // The board is on another tab, or shows another level.
    return moveTo(tag, pane.left + ((pane.width || innerWidth) - width) / 2, pane.top + BELOW_THE_HEAD_PX);
  }
  const box = rings.firstElementChild.getBoundingClientRect();
  const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
  const beyond = x < pane.left || x > pane.right || y < pane.top || y > pane.bottom;
  const above = box.top - height - GAP_PX;
  const left = clamp(x - width / 2, pane.left + GAP_PX, pane.right - width - GAP_PX);
  const top = clamp(above < pane.top ? box.bottom + GAP_PX : above, pane.top + GAP_PX, pane.bottom - height - GAP_PX);
  tag.classList.toggle("beyond", beyond);
  moveTo(tag, left, top);
  tag.style.setProperty("--towards", `${Math.atan2(x - left - width / 2, top + height / 2 - y)}rad`);
}

export async function showPing(html) {
  await styled;
  const tag = Object.assign(document.createElement("template"), { innerHTML: html }).content.firstElementChild;
  const square = tag.dataset.square.split(" ").map(Number);
  const rings = document.createElementNS("http://www.w3.org/2000/svg", "g");
  rings.setAttribute("class", tag.className.replace("ping ", "ping-rings "));
  rings.setAttribute("transform", `translate(${square.join(" ")})`);
  rings.innerHTML = RINGS;
  const remove = () => {
    tag.remove();
    rings.remove();
  };
  // Each person points at one square at a time.
  latest.get(tag.dataset.says)?.();
  latest.set(tag.dataset.says, remove);
  byId("sparks").append(rings);
  (byId("unturned") ?? document.body).append(tag);
  setTimeout(remove, SHOWN_MS);
  const follow = () => {
    if (!tag.isConnected) return;
    place(tag, rings, square);
    requestAnimationFrame(follow);
  };
  follow();
  // Not even a chime may tell the table of a secret ping.
  if (tag.classList.contains("secret")) return speak(tag.textContent);
  speak(tag.dataset.says);
  sound("ping");
  buzz(40);
}

// A secret ping must not outlast the turning of the laptop to the players.
document.addEventListener("table-update", () => {
  if (!document.querySelector('#preview[aria-pressed="true"], #passed')) return;
  for (const part of document.querySelectorAll(".ping.secret, .ping-rings.secret")) part.remove();
});
