// Turns taps on data-* attributes into requests. The same for every game.

import { isDoubleTap } from "../double-tap.js";
import { tickedChips } from "./chips.js";
import { byId, stamps, toast } from "./page.js";
import { send } from "./socket.js";

let once = null;

export function request(message) {
  if (!send(message)) return toast();
  byId("toast").hidden = true;
  document.body.setAttribute("aria-busy", "true");
}

export const select = (selected) => request({ do: "look", selected });

export function play({ verb, subject = "", seat, value, number, unit, square }, extra) {
  const command = { verb, subject, stamp: stamps.get(seat) ?? 0, ...extra };
  if (value !== undefined) command.value = value;
  if (number !== undefined) command.value = Number(number);
  // Gold may be typed in fifths. Anything between two steps is left for the server to refuse.
  if (unit) command.value = Number((number * unit).toFixed(6));
  if (square !== undefined) command.square = square.split(",").map(Number);
  const chips = tickedChips(verb, subject);
  if (chips.length) command.chips = chips;
  const startsAction = seat && !["answer", "strike", "reaim"].includes(verb);
  request({ do: "play", command, dice: startsAction ? once : null });
  if (startsAction) showDice(null);
}

export function showDice(mode = once) {
  const usual = byId("options")?.dataset.mode;
  once = mode === usual ? null : mode;
  for (const button of document.querySelectorAll("[data-once]")) {
    button.ariaPressed = button.dataset.once === (once ?? usual);
  }
}

export function openDrawer(id) {
  for (const drawer of document.querySelectorAll(".drawer")) {
    drawer.classList.toggle("open", drawer.id === id && !drawer.classList.contains("open"));
  }
}

// Opens a menu, or closes it if it is the open one.
export const toggleMenu = (name) => request({ do: "menu", name: byId(`menu-${name}`) ? "" : name });

export function openTab(name) {
  for (const button of document.querySelectorAll("[data-tab]")) {
    button.ariaPressed = button.dataset.tab === name;
    byId(`tab-${button.dataset.tab}`).classList.toggle("open", button.dataset.tab === name);
  }
  document.body.classList.toggle("off-board", name !== "board");
  byId("log").scrollTop = byId("log").scrollHeight;
}

function setSlot(slot, face) {
  slot.dataset.slot = face;
  slot.querySelector("use").setAttribute("href", face ? `#die-${face}` : "");
}

function tapFace(key) {
  const keypad = key.closest(".keypad");
  const slots = [...keypad.querySelectorAll("[data-slot]")];
  // A full row was sent and did not get through, so this die begins it again.
  if (slots.every((slot) => slot.dataset.slot)) slots.forEach((slot) => setSlot(slot, ""));
  setSlot(slots.find((slot) => !slot.dataset.slot), key.dataset.face);
  const faces = slots.map((slot) => slot.dataset.slot);
  if (faces.every(Boolean)) play({ verb: "answer", ...keypad.dataset }, { faces });
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  const data = button.dataset;
  if (data.face) return tapFace(button);
  if ("slot" in data) return setSlot(button, "");
  if ("close" in data) openDrawer(null);
  if ("dismiss" in data) button.closest("article").hidden = true;
  if (data.open) openDrawer(data.open);
  if (data.menu) toggleMenu(data.menu);
  if (data.recall) byId(data.recall).hidden = false;
  if (data.tab) openTab(data.tab);
  if (data.once) showDice(data.once);
  if (data.dice) request({ do: "options", dice: data.dice });
  if ("select" in data) select(data.select);
  if ("arm" in data || !(data.verb || data.send)) return;
  if (!("repeat" in data) && isDoubleTap(event)) return;
  if (data.verb) play(data);
  else request(JSON.parse(data.send));
  // A stepper counts on at once, so that quick taps add up on a slow network.
  const steps = [...(button.closest(".stepper")?.querySelectorAll("button") ?? [])];
  const value = Number(data.number);
  steps.forEach((step, up) => (step.dataset.number = value + (up ? 1 : -1)));
});

document.addEventListener("change", ({ target }) => {
  const { dataset, value, type } = target;
  // A list of rulings goes back to its title, so that the same one can be picked again.
  if (dataset.verb && type === "select-one") target.value = "";
  if (dataset.verb && value) play({ ...dataset, [type === "number" || "numeric" in dataset ? "number" : "value"]: value });
  if (dataset.assign) request({ do: "assign", seat: dataset.assign, device: Number(value) || null, bot: value === "bot" });
});

document.addEventListener("keydown", ({ key }) => key === "Escape" && openDrawer(null));
