// The way from a player's page to the parts of their Journal.

import { loadStyles } from "../table/lazy.js";

const PATIENCE_MS = 8000;
const UPLOAD_PATIENCE_MS = 120_000;

export const words = document.getElementById("persona").dataset;
export const styled = loadStyles(new URL("../css/player.css", import.meta.url));

// The parts lie side by side.
export const addressOf = (part) => new URL(`../${part}/`, new URL(words.parts, location)).pathname;

// Gives the answer's text. With a body it is a POST. An error's message can be shown as it is.
export async function ask(address, body, options) {
  const signal = AbortSignal.timeout(body?.has?.("photo") ? UPLOAD_PATIENCE_MS : PATIENCE_MS);
  let response;
  let text;
  try {
    response = await fetch(address, { method: body ? "POST" : "GET", headers: { "X-CSRFToken": document.querySelector("[name=csrfmiddlewaretoken]").value }, body, signal, ...options });
    text = await response.text();
  } catch {
    throw new Error(words.unreachable);
  }
  if (response.ok && !response.redirected) return text;
  if (response.headers.get("Content-Type") === "application/json") throw new Error(JSON.parse(text).error);
  throw new Error(response.status === 413 ? words.tooLarge : response.status < 500 ? words.shutOut : words.unreachable);
}
