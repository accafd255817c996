// What the server sent with the page, and helpers that build elements. Text is never parsed.

export const byId = (id) => document.getElementById(id);
export const dataOf = (page) => JSON.parse(page.getElementById("data").textContent);
export const data = dataOf(document);
export const { schema, words } = data;
// A copy from the cookbook opens at its rules, with its explanation.
export const isExample = location.hash === "#example";
export const urls = document.body.dataset;

const TOAST_MS = 4500;
let toastTimer;

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  return put(node, children);
}

// Takes nested lists, and skips whatever a condition left behind.
export function put(node, ...children) {
  node.replaceChildren();
  for (const child of children.flat(Infinity)) if (child) node.append(child);
  return node;
}

export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const icon = (symbol) => svg("svg", { class: symbol[0], "aria-hidden": "true" }, svg("use", { href: `#${symbol}` }));

export const button = (label, click, symbol, attributes = {}) =>
  html("button", { type: "button", click, ...attributes }, symbol && icon(symbol), label);

export const iconButton = (label, click, symbol) =>
  button("", click, symbol, { class: "quiet bare", title: label, "aria-label": label });

export const say = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
export const placeName = ([x, y]) => say(words.place, { x: x + 1, y: y + 1 });

export function toast(text) {
  const box = Object.assign(byId("toast"), { textContent: text, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (box.hidden = true), TOAST_MS);
}

// Signing in again in another tab changes the cookie, but not this page's form.
export const token = () => document.cookie.match(/(?:^|; )tqt_csrf=(\w+)/)?.[1] ?? document.querySelector("[name=csrfmiddlewaretoken]").value;

export function post(url, body) {
  const headers = { "X-CSRFToken": token() };
  if (typeof body === "string") headers["Content-Type"] = "application/json";
  return fetch(url, { method: "POST", headers, body, signal: AbortSignal.timeout(20_000) });
}
