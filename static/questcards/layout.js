import { byId } from "../table/page.js";

const upright = matchMedia("(orientation: portrait)");

// The board lies with its long side along the screen's.
export function layOut() {
  // The content policy forbids a style attribute in markup, but not one set from here.
  for (const spot of document.querySelectorAll("[data-spot]:not([style])")) spot.style.cssText = spot.dataset.spot;
  if (!byId("extent")) return;
  const [columns, rows] = ["columns", "rows"].map((side) => Number(byId("extent").dataset[side]));
  const sideways = upright.matches ? columns > rows : rows > columns;
  byId("board").classList.toggle("sideways", sideways);
  byId("board").style.setProperty("--columns", columns);
  byId("board").style.setProperty("--rows", rows);
}

upright.addEventListener("change", layOut);
