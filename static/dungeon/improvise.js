// Opens the Improvise drawer, and tells the server which of its sections to send.

import { byId } from "../table/page.js";
import { send } from "../table/socket.js";

const drawer = byId("improvise");
const tabs = [...drawer.querySelectorAll("[data-section]")];
let section = tabs[0].dataset.section;
const abouts = new Map();

// The drawer covers the list of what to place on the real board, so it takes that list in.
const toPlace = byId("to-place-slot");
const beforeToPlace = toPlace?.previousElementSibling;

function carryToPlace() {
  if (!toPlace) return;
  if (drawer.hidden) beforeToPlace.after(toPlace);
  else if (!drawer.contains(toPlace)) byId("improvise-foot").append(toPlace);
}

const tellServer = () => send({ do: "section", name: drawer.hidden ? "" : [section, abouts.get(section)].filter(Boolean).join(":") });

// A section may be about one thing, such as a monster, and stays so until it says otherwise.
export function showSection(name, thing = abouts.get(name)) {
  abouts.set(name, thing);
  drawer.hidden = !name;
  section = name || section;
  byId("improvise-button").ariaExpanded = !drawer.hidden;
  document.body.classList.toggle("improvising", !drawer.hidden);
  for (const tab of tabs) {
    tab.ariaPressed = tab.dataset.section === section;
    byId(`improvise-${tab.dataset.section}`).hidden = tab.dataset.section !== section;
  }
  carryToPlace();
  tellServer();
}

byId("improvise-button").addEventListener("click", () => showSection(drawer.hidden ? section : ""));
byId("improvise-close").addEventListener("click", () => showSection(""));
for (const tab of tabs) tab.addEventListener("click", () => showSection(tab.dataset.section));

// Escape first puts down a tool that waits for a square, so this must see the key before the board does.
document.addEventListener("keydown", ({ key }) => key === "Escape" && !drawer.hidden && !document.querySelector(".armed") && showSection(""), { capture: true });

// The server forgets the section when the party's view is turned on or off, and misses one that is opened during a break.
document.addEventListener("table-reset", () => drawer.hidden || tellServer());
