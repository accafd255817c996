// The menus that lie over the page. The server sends the open one.

import { request } from "../table/controls.js";

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  if ("popup" in button.dataset) request({ do: "menu", name: button.dataset.popup });
  if ("oneMore" in button.dataset) button.nextElementSibling.stepUp();
});

document.addEventListener("input", ({ target }) => {
  if (!("filters" in target.dataset)) return;
  const words = plain(target.value).split(/\s+/);
  for (const button of target.nextElementSibling.querySelectorAll("button")) {
    button.hidden = !words.every((word) => plain(button.textContent).includes(word));
  }
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && document.querySelector(".popup")) request({ do: "menu", name: "" });
});
