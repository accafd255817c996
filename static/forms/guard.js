// Nothing that the EW types into a form is lost on its way: not to a sign-in that has ended,
// to a server that is down, or to a box that is too short for what is pasted into it.

import { renew } from "./sign-in.js";

const template = document.getElementById("guard");
const [typedIn, asking] = [new WeakSet(), new WeakSet()];
let cleared = null;

// Ahead of the page's own listeners.
const on = (name, handler) => document.addEventListener(name, handler, { capture: true });

// A form that came back with a mistake holds typing too.
const holdsTyping = (form) => typedIn.has(form) || "returned" in template.dataset;

function explain(trouble) {
  const notice = document.body.appendChild(template.content.firstElementChild.cloneNode(true));
  for (const part of notice.querySelectorAll("[data-trouble]")) part.hidden = part.dataset.trouble !== trouble;
  for (const way of notice.querySelectorAll("a, button")) way.addEventListener("click", () => notice.close());
  notice.addEventListener("close", () => notice.remove());
  notice.showModal();
}

on("submit", async (event) => {
  const { target: form, submitter } = event;
  if (form === cleared || !form.elements.csrfmiddlewaretoken || !holdsTyping(form)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (asking.has(form)) return;
  asking.add(form);
  const trouble = await renew(form);
  asking.delete(form);
  if (trouble) return explain(trouble);
  cleared = form;
  // The page may have drawn the button anew meanwhile.
  const pressed = submitter?.isConnected ? submitter : [...form.elements].find((each) => each.isEqualNode(submitter));
  form.requestSubmit(pressed);
  cleared = null;
});

// The browser would cut a text to `maxlength` without a word.
on("focusin", ({ target }) => {
  if (!target.hasAttribute("maxlength")) return;
  target.dataset.most = target.maxLength;
  target.removeAttribute("maxlength");
});

on("input", ({ target }) => {
  if (target.form) typedIn.add(target.form);
  const { most } = target.dataset;
  if (!most) return;
  const n = [...target.value].length;
  target.setCustomValidity(n > most ? template.dataset.tooLong.replace("{n}", n).replace("{most}", most) : "");
});
