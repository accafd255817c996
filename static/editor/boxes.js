// Boxes that are typed in. None cuts or rounds what it is given: each says what is wrong with it.

import { html, say, toast, words } from "./page.js";
import { set, state } from "./store.js";

const UNPRINTABLE = /[^\P{Cc}\t\n]|\p{Surrogate}/gu;

// `fault` says what is wrong with a text. If the file cannot hold such a one, the box is `strict`.
function box(tag, attributes, value, { take, fault, strict }) {
  const input = Object.assign(html(tag, attributes), { value: value ?? "" });
  const complaint = html("small", { class: "complaint", role: "alert", hidden: true });
  // Typing 10000 passes through 1000, so a refused text goes back to what was there before.
  let before = input.value;
  input.addEventListener("input", () => {
    const wrong = fault(input.value);
    Object.assign(complaint, { textContent: wrong ?? "", hidden: !wrong });
    input.setAttribute("aria-invalid", Boolean(wrong));
    state.refusing = strict && Boolean(wrong);
    take(state.refusing ? before : input.value);
  });
  input.addEventListener("blur", () => {
    if (state.refusing) {
      complaint.textContent += ` ${words.putBack}`;
      toast(complaint.textContent);
      input.value = before;
      input.removeAttribute("aria-invalid");
      set({ refusing: false }, "typing");
    }
    before = input.value;
  });
  return [input, complaint];
}

export function textBox({ long, min, max, strict }, id, value, take) {
  const fault = (text) => {
    const n = [...text].length;
    if (n < min) return words.notEmpty;
    return n > max ? say(words.tooLong, { n, most: max }) : null;
  };
  return box(long ? "textarea" : "input", { id, dir: "auto", autocomplete: "off" }, value, {
    take: (text) => take(text.replace(UNPRINTABLE, " ")),
    fault,
    strict,
  });
}

// Rules find a thing by its name, so that can be neither empty nor one of the `others`.
export function nameBox({ max }, id, value, others, take) {
  const tidy = (text) => text.replace(UNPRINTABLE, " ").trim();
  const fault = (text) => {
    const n = [...tidy(text)].length;
    if (n > max) return say(words.tooLong, { n, most: max });
    return n ? (others.includes(tidy(text)) ? words.nameTaken : null) : words.nameNeeded;
  };
  return box("input", { id, dir: "auto", autocomplete: "off" }, value, { take: (text) => take(tidy(text)), fault, strict: true });
}

// It gives `undefined` for a box that may be left empty, and is.
export function numberBox(attributes, value, take) {
  const { min, max, required } = attributes;
  const fits = (text) => /^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
  const made = box("input", { type: "number", ...attributes }, value, {
    take: (text) => take(text ? Number(text) : undefined),
    fault: (text) => {
      const isLeftOut = !text && !required && !made[0].validity.badInput;
      return fits(text) || isLeftOut ? null : say(words.outOfRange, { low: min, high: max });
    },
    strict: true,
  });
  return made;
}
