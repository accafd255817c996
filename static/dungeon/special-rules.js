// Outlines on the board the squares that a special rule names, and opens the rules from a play-test's button.

import { byId } from "../table/page.js";
import { showSection } from "./improvise.js";

const list = byId("special-rules");
const outline = document.createElementNS("http://www.w3.org/2000/svg", "path");
outline.id = "special-named";
byId("cursor")?.before(outline);

function light(card) {
  const squares = card?.dataset.named.split(" ").filter(Boolean) ?? [];
  outline.setAttribute("d", squares.map((square) => `M${square}h1v1h-1z`).join(""));
}

for (const name of ["pointerover", "focusin"]) list.addEventListener(name, ({ target }) => light(target.closest("article")));
for (const name of ["pointerleave", "focusout"]) list.addEventListener(name, () => light(null));
byId("why-button")?.addEventListener("click", () => showSection("special"));
