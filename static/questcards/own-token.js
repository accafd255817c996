// A board too large for the screen scrolls to its player's token, or with none to whoever is in turn.

import { byId } from "../table/page.js";

const felt = document.querySelector(".felt");

function followed() {
  const portrait = document.body.matches(".phone") && document.querySelector("#vitals use")?.getAttribute("href");
  return (portrait && felt.querySelector(`.token:has([href="${portrait}"])`)) || felt.querySelector(".token.active");
}

const centre = () => followed()?.scrollIntoView({ block: "center", inline: "center" });

export function followToken(changes) {
  const token = followed();
  if (changes.some(({ node }) => node && (node === token || node === byId("extent")))) centre();
}

// The buttons below the board come and go, and another tab hides it altogether.
new ResizeObserver(centre).observe(felt);
