// Steps through a finished game. All the steps come at once, so the slider needs no server.

import { apply, byId } from "../table/page.js";

const STEP_MS = 650;
const LINE_MS = 350;
const LONGEST_MS = 2800;
const PACES = [1, 2, 4];
const EARLIER_LINES = 60;
const KEYS = { ArrowLeft: "back", ArrowRight: "on", ArrowUp: "round-back", ArrowDown: "round-on", Home: "first", End: "last", " ": "play" };

const [slider, log, recap, playButton] = ["slider", "log", "recap", "play"].map(byId);
let steps = [];
let at = -1;
let shown = new Map();
let timer = null;
let pace = 1;
let eager = false;
let onStep;

function screenAt(index) {
  const screen = new Map();
  for (const { set = {}, drop = [] } of steps.slice(0, index + 1)) {
    for (const id of drop) screen.delete(id);
    for (const [id, piece] of Object.entries(set)) screen.set(id, piece);
  }
  return screen;
}

function go(wanted) {
  const index = Math.max(0, Math.min(steps.length - 1, wanted));
  if (index === at) return;
  const [screen, news, next] = [screenAt(index), steps[index].log ?? [], index === at + 1];
  const earlier = next ? [] : steps.slice(0, index).flatMap((step) => step.log ?? []).slice(-EARLIER_LINES);
  for (const line of log.querySelectorAll(".now")) line.classList.remove("now");
  const { changes, lines } = apply({
    set: [...screen].filter(([id, piece]) => shown.get(id) !== piece).map(([, piece]) => piece),
    drop: [...shown.keys()].filter((id) => !screen.has(id)),
    unlog: next ? 0 : log.childElementCount,
    log: [...earlier, ...news],
  });
  for (const line of lines.slice(earlier.length)) line.classList.add("now");
  const adjacent = at >= 0 && Math.abs(index - at) === 1;
  [at, shown] = [index, screen];
  slider.value = index + 1;
  slider.ariaValueText = byId("place").value = byId("place").dataset.wording.replace("{n}", index + 1).replace("{all}", steps.length);
  onStep(changes, adjacent);
}

function setTimer(value) {
  clearTimeout(timer);
  timer = value;
  playButton.classList.toggle("playing", Boolean(timer));
  playButton.lastElementChild.textContent = playButton.dataset[timer ? "pause" : "play"];
}

const pause = () => setTimer(null);

function playOn() {
  const linger = Math.min(LONGEST_MS, STEP_MS + LINE_MS * (steps[at].log?.length ?? 0));
  setTimer(setTimeout(at < steps.length - 1 ? () => (go(at + 1), playOn()) : showRecap, linger / pace));
}

function play() {
  if (!steps.length) return (eager = true);
  if (at === steps.length - 1) go(0);
  playOn();
}

function showRecap() {
  pause();
  if (!recap) return;
  recap.returnValue = "";
  recap.showModal();
}

const startOf = (round) => steps.findIndex((step) => step.round >= round);

const TARGETS = {
  back: () => at - 1,
  on: () => at + 1,
  first: () => 0,
  last: () => steps.length - 1,
  "round-back": () => startOf(steps[Math.max(0, at - 1)].round),
  "round-on": () => (steps.at(-1).round > steps[at].round ? startOf(steps[at].round + 1) : steps.length - 1),
};

function obey(order) {
  if (order === "play") return timer ? pause() : play();
  if (order === "pace") return (byId("pace").textContent = `${(pace = PACES[(PACES.indexOf(pace) + 1) % PACES.length])}×`);
  pause();
  go(TARGETS[order]());
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-go]")) obey(target.closest("[data-go]").dataset.go);
  if (target.closest("[data-recap], #result")) showRecap();
});

document.addEventListener("keydown", (event) => {
  const order = KEYS[event.key];
  if (!order || !steps.length || recap?.open || event.ctrlKey || event.metaKey || event.altKey) return;
  // A button keeps its space bar, and the log its scrolling.
  if (event.target.matches(order === "play" ? "button, #log" : "#log")) return;
  event.preventDefault();
  obey(order);
});

slider.addEventListener("input", () => (pause(), go(slider.value - 1)));

recap?.addEventListener("close", () => {
  playButton.focus();
  if (recap.returnValue !== "watch") return;
  if (steps.length) go(0);
  play();
});

// `show` gets the changed elements, and whether they are one step from what was there.
export async function load(show) {
  onStep = show;
  // Whoever changes the view is watching already.
  if (!document.referrer.includes("/replay/")) showRecap();
  try {
    const response = await fetch("?steps");
    if (!response.ok) throw new Error(response.statusText);
    steps = await response.json();
  } catch {
    byId("loading").textContent = byId("loading").dataset.failed;
    return;
  }
  slider.max = steps.length;
  byId("transport").disabled = false;
  byId("loading").hidden = true;
  go(0);
  if (eager) play();
}
