// Figures slide, reel and fall, and rooms fade in. The page is already right without any of it.

import { byId, calm } from "../table/page.js";

const STEP_MS = 110;
const FADE_MS = 600;
const SHAKE_MS = 380;
const BRIDGE_MS = 2000;
const TORCH_SQUARES = 3.2;

export const squareOf = (figure) => figure.getAttribute("transform").match(/-?\d+/g).map(Number);

const slides = new Map();

const at = ([x, y]) => ({ transform: `translate(${x}px,${y}px)` });

function draw(tag, attributes, parent) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return parent.appendChild(node);
}

function slide(old, node) {
  const [from, to] = [squareOf(old), squareOf(node)];
  if (`${from}` === `${to}`) return;
  const trail = (node.dataset.trail ?? "").trim().split(" ");
  const walked = trail.includes(`${from}`) && trail.at(-1) === `${to}`;
  const whole = walked ? trail.slice(trail.indexOf(`${from}`)).map((pair) => pair.split(",")) : [from, to];
  // A stride longer than any jump is along a link, and the slide starts after it.
  const linked = walked ? whole.findLastIndex((square, n) => n && square.some((value, axis) => Math.abs(value - whole[n - 1][axis]) > 3)) : 0;
  const squares = whole.slice(Math.max(0, linked));
  const timing = { duration: Math.min(900, 120 + STEP_MS * (squares.length - 1)), easing: "ease-in-out" };
  const movers = [node, byId(`torch-${node.id}`)].filter(Boolean);
  slides.set(node.id, movers.map((each) => each.animate(squares.map(at), timing)));
}

function spark(figure, change) {
  const [x, y] = squareOf(figure);
  const group = draw("g", {}, byId("sparks"));
  draw("text", { x: 50, y: 50, class: change > 0 ? "healed" : "" }, group).textContent = change > 0 ? `+${change}` : `−${-change}`;
  const frames = [at([x, y]), { opacity: 1, offset: 0.7 }, { ...at([x, y - 0.9]), opacity: 0 }];
  group.animate(frames, 1400).onfinish = () => group.remove();
}

// A mark that swells over a square, and is gone.
function burst([x, y], name, duration) {
  const group = draw("g", { transform: `translate(${x + 0.5} ${y + 0.5})` }, byId("sparks"));
  const frames = [{ scale: 0.3, opacity: 0 }, { scale: 1.1, opacity: 1, offset: 0.2 }, { scale: 1.2, opacity: 1, offset: 0.6 }, { scale: 1.6, opacity: 0 }];
  draw("use", { href: `#burst-${name}` }, group).animate(frames, duration).onfinish = () => group.remove();
}

// Nothing shakes under miniatures.
const shake = (node, reach) => document.body.classList.contains("flat") || node.animate({ translate: [0, -1, 0.8, -0.5, 0.3, 0].map((part) => `${part * reach}px 0`) }, SHAKE_MS);

// A fumble or a trap shakes the whole board.
export function stagger() {
  if (calm() || document.hidden) return;
  shake(byId("mount"), 9);
  const active = document.querySelector("#figures > .active");
  if (active) burst(squareOf(active), "fumble", 900);
}

function changeLife(figure, change) {
  if (change < 0) {
    shake(figure, 0.14);
    burst(squareOf(figure), "hit", 450);
  }
  spark(figure, change);
}

// A copy of what has gone lingers and fades, outside the page's real contents.
function linger(old, parent, before = null) {
  old.removeAttribute("id");
  old.setAttribute("pointer-events", "none");
  parent.insertBefore(old, before);
  return old.animate({ opacity: [1, before ? 1 : 0] }, FADE_MS).finished.finally(() => old.remove());
}

// Stops the last slide of a figure that has changed or gone, and brings an adventurer's torch along.
export function placeFigure(id, figure) {
  slides.get(id)?.forEach((each) => each.cancel());
  slides.delete(id);
  const torch = byId(`torch-${id}`);
  if (!figure?.classList.contains("adventurer")) return torch?.remove();
  const transform = figure.getAttribute("transform");
  if (torch) torch.setAttribute("transform", transform);
  else draw("circle", { id: `torch-${id}`, cx: 0.5, cy: 0.5, r: TORCH_SQUARES, transform }, byId("torches"));
}

// A piece of the floor's picture stays until the one that replaces it has arrived.
function bridge(old, node) {
  old.removeAttribute("id");
  node.before(old);
  for (const type of ["load", "error"]) node.addEventListener(type, () => old.remove());
  setTimeout(() => old.remove(), BRIDGE_MS);
}

export function animate({ parent, old, node }, tone) {
  if (parent.id === "painted" && old && node) bridge(old, node);
  if (calm() || document.hidden) return;
  const fadeIn = () => node.animate([{ opacity: 0, offset: 0 }], FADE_MS);
  if (parent.id === "figures" && old && node) {
    slide(old, node);
    if (node.dataset.lp !== old.dataset.lp) changeLife(node, node.dataset.lp - old.dataset.lp);
  } else if (parent.id === "figures" && old) {
    old.querySelectorAll(":scope > :not(use)").forEach((part) => part.remove());
    linger(old, byId("sparks"));
    if (tone === "death") burst(squareOf(old), "death", 1200);
  } else if (parent.id === "floors" && node) {
    if (old) linger(old, parent, node);
    fadeIn();
  } else if (parent.id === "dark" && old) {
    linger(old, parent);
  } else if (!old && ["figures", "props", "doors"].includes(parent.id)) {
    fadeIn();
    if (parent.id === "figures") burst(squareOf(node), "reveal", 900);
  }
}
