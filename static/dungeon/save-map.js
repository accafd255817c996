// Saves the map as it has been changed to the library, and shows how that went without leaving the game.

import { byId, toast } from "../table/page.js";

const dialog = byId("saved-map");

async function save(asCopy) {
  const body = new URLSearchParams(asCopy ? { copy: "on" } : {});
  const response = await fetch("save-map/", { method: "POST", body, headers: { "X-CSRFToken": dialog.dataset.token }, redirect: "error" });
  if (!response.ok) throw new Error(response.statusText);
  dialog.innerHTML = await response.text();
  if (!dialog.open) dialog.showModal();
}

document.addEventListener("click", async ({ target }) => {
  if (target.closest("#saved-map [data-done]")) dialog.close();
  const button = target.closest("[data-save-map]");
  if (!button) return;
  button.disabled = true;
  try {
    await save(button.dataset.saveMap === "copy");
  } catch {
    dialog.close();
    toast(dialog.dataset.failed);
  }
  button.disabled = false;
});
