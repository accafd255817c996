// Throws the dice of each new roll: they come in large over the board, tumble, and fall into their place.

import { calm } from "../table/page.js";

const TUMBLE_MS = 750;
const BETWEEN_ROLLS_MS = 350;
const SCATTER_MS = 160;

const between = (least, most) => least + Math.random() * (most - least);

function tumble(die, delay, height) {
  const [across, spin] = [between(1, 2.5) * height, between(400, 700)];
  const frames = [
    { translate: `${across}em ${-2.2 * height}em`, rotate: `${spin}deg`, scale: 1 + height / 4, opacity: 0 },
    { opacity: 1, offset: 0.12 },
    { translate: `${across / 3}em 0`, rotate: `${spin / 3}deg`, scale: 1.1, offset: 0.5, easing: "ease-out" },
    { translate: `${across / 8}em ${-height / 4}em`, rotate: `${spin / 9}deg`, offset: 0.72, easing: "ease-in" },
    { translate: "0 0", rotate: "0deg", scale: 1 },
  ];
  die.animate(frames, { duration: TUMBLE_MS, delay: delay + between(0, SCATTER_MS), fill: "backwards" });
}

// The log tells which rolls are new, as the same faces can fall twice running.
export function throwDice(lines) {
  const count = lines.filter((line) => line.matches(".roll")).length;
  if (!count || calm() || document.hidden) return;
  // Under miniatures they stay within the panel.
  const height = document.body.classList.contains("flat") ? 0.6 : 4;
  [...document.querySelectorAll("#tray > li")].slice(-count).forEach((roll, n) => {
    const delay = n * BETWEEN_ROLLS_MS;
    for (const die of roll.querySelectorAll(".die")) tumble(die, delay, height);
    roll.querySelector("b")?.animate({ opacity: [0, 1] }, { duration: SCATTER_MS, delay: delay + TUMBLE_MS, fill: "backwards" });
  });
}
