// Cards that are dealt, flip and leave, and tokens that slide.

import { calm } from "../table/page.js";

const FLIP = { duration: 480, easing: "ease-in-out" };
const FACE_UP = "rotateY(180deg)";
const FACE_DOWN = "rotateY(0deg)";
const DEAL_MS = 25;
const SEEN_MS = 2400;

const flip = (leaf, from, to) => leaf.animate({ transform: [from, to], scale: [1, 1.25, 1] }, FLIP);

function changeSpace(parent, old, node) {
  const [before, leaf] = [old, node].map((space) => space?.querySelector(".leaf:not(.leaving)"));
  if (leaf && !before) {
    const delay = old ? 0 : [...parent.children].indexOf(node) * DEAL_MS;
    leaf.animate({ opacity: [0, 1], translate: ["0 -60%", "0 0"], rotate: ["-20deg", "0deg"] }, { duration: 300, delay, fill: "backwards" });
  } else if (before && !leaf) {
    before.classList.add("leaving");
    node.append(before);
    before.animate({ opacity: 0, translate: "0 -70%", rotate: "18deg", scale: 1.3 }, { ...FLIP, fill: "forwards" }).onfinish = () => before.remove();
  } else if (leaf && old.dataset.kind === "face_down" && node.dataset.kind === "face_up") {
    flip(leaf, FACE_DOWN, FACE_UP);
  } else if (leaf && old.dataset.kind === "face_up" && node.dataset.kind === "face_down") {
    // The server has taken the face away, so the old one is borrowed for the flip.
    const face = leaf.appendChild(before.querySelector(".face"));
    flip(leaf, FACE_UP, FACE_DOWN).onfinish = () => face.remove();
  }
}

function slide(old, node) {
  node.before(old);
  const [from, to] = [old, node].map((token) => token.firstElementChild.getBoundingClientRect());
  old.remove();
  node.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, FLIP);
}

export function animate({ parent, old, node }) {
  if (node?.id === "seen") {
    // A narrow screen has no place for it, so there it is shown over the board for a moment.
    node.classList.add("fresh");
    node.onclick = () => node.classList.remove("fresh");
    setTimeout(node.onclick, SEEN_MS);
  }
  if (!node || calm()) return;
  if (parent.id === "spaces") changeSpace(parent, old, node);
  if (parent.id === "tokens" && old) slide(old, node);
  if (node.id === "engaged" && old) node.querySelector(".morale").animate({ scale: [1.7, 1] }, FLIP);
  if (node.id === "engaged" && !old) node.animate({ opacity: [0, 1], scale: [0.85, 1] }, { duration: 250, delay: FLIP.duration, fill: "backwards" });
}
