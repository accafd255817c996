// The gallery of ready-made twists, which adventures/editor/twists.py describes.

import { lit } from "./draw.js";
import { blankStruct } from "./forms/blanks.js";
import { begin } from "./forms/parts.js";
import { monsterAt } from "./forms/places.js";
import { rootSlot } from "./forms/slots.js";
import { fields } from "./forms.js";
import { same } from "./grid.js";
import { freshName, groupFor, newObjective } from "./names.js";
import { button, byId, html, icon, put, say, schema, toast, urls, words } from "./page.js";
import { all, change, set, state } from "./store.js";
import { isPicked } from "./values.js";

const questionsOf = (twist) => schema.structs[twist.questions].fields;
const doorAt = (place) => all("doors").find(({ edge }) => same(edge, place));

export const openGallery = () => set({ gallery: {}, selected: null, picking: null });

function answersSlot() {
  const { twist, answers } = state.gallery;
  const slot = rootSlot(twist.questions, ["twist"], () => answers);
  // Each pick on the map leads to the next.
  slot.scope.picked = () => begin(slot);
  return slot;
}

function choose(twist) {
  set({ gallery: { twist, answers: blankStruct(twist.questions, { roles: [] }) } });
  begin(answersSlot());
}

// Undo may have taken away what was picked.
function isAnswered({ type, monster, options }, answer) {
  if (monster) return Boolean(monsterAt(answer));
  if (type === "edge") return Boolean(doorAt(answer));
  if (type === "square") return isPicked(answer);
  if (type === "choice") return options.some(([id]) => id === answer);
  return type === "number" || (type === "text" ? answer.trim() : answer).length > 0;
}

function filled(template, valueFor) {
  if (typeof template === "string") return template.startsWith("$") ? structuredClone(valueFor(template.slice(1))) : template;
  if (Array.isArray(template)) return template.map((each) => filled(each, valueFor));
  return typeof template === "object" ? Object.fromEntries(Object.entries(template).map(([key, each]) => [key, filled(each, valueFor)])) : template;
}

function merge(holder, additions) {
  for (const [key, value] of Object.entries(additions)) holder[key] = Array.isArray(value) ? [...(holder[key] ?? []), ...value] : value;
}

function apply() {
  const { twist, answers } = state.gallery;
  const missing = questionsOf(twist).filter((question) => !isAnswered(question, answers[question.key]));
  if (missing.length) return toast(say(words.twistWaits, { names: missing.map(({ label }) => label).join(", ") }));
  if (all("triggers").length + (twist.adds.triggers?.length ?? 0) > schema.mostTriggers) return toast(words.tooManyTriggers);
  const names = Object.fromEntries(Object.entries(twist.names).map(([key, [list, stem]]) => [key, freshName(list, stem)]));
  const values = { goal: newObjective(), ...answers, ...names };
  const isMonster = (key) => questionsOf(twist).some((question) => question.key === key && question.monster);
  const valueFor = (key) => (isMonster(key) ? groupFor(monsterAt(answers[key])) : values[key]);
  change((adventure) => {
    for (const [key, changes] of Object.entries(twist.changes)) merge((isMonster(key) ? monsterAt : doorAt)(answers[key]), filled(changes, valueFor));
    merge(adventure, filled(twist.adds, valueFor));
    Object.assign(state, { gallery: null, picking: null });
  });
  toast(say(words.twistAdded, twist));
}

const bar = (label, back, title) => html("header", { class: "opened" },
  html("div", { class: "line" }, button(label, back, "i-undo", { id: "all-rules" }), html("h2", {}, title)));

const tile = (twist) => button([icon(twist.icon), html("span", {}, html("b", {}, twist.title), html("small", {}, twist.about))],
  () => choose(twist), null, { class: "listed", id: `twist-${twist.id}` });

function lightAnswers({ twist, answers }) {
  const places = questionsOf(twist).filter(({ type }) => ["square", "edge", "list"].includes(type))
    .map(({ type, key }) => (type === "list" ? answers[key] : [answers[key]]).filter(isPicked));
  put(byId("lit"), lit(places.filter((each) => each.length > 0)));
}

export function galleryPanel() {
  const { twist } = state.gallery;
  if (twist) {
    queueMicrotask(() => state.gallery?.twist && lightAnswers(state.gallery));
    return [
      bar(words.allTwists, openGallery, twist.title),
      html("p", {}, twist.about),
      html("div", { class: "fields questions" }, fields(answersSlot())),
      button(words.addTwist, apply, "i-check", { class: "primary" }),
    ];
  }
  return [
    bar(words.allRules, () => set({ gallery: null }), words.gallery),
    html("small", {}, words.aboutGallery),
    schema.twists.map(([group, twists]) => [html("h3", {}, group), html("div", { class: "gallery" }, twists.map(tile))]),
    html("a", { class: "button", href: urls.cookbook, target: "_blank" }, icon("i-book"), words.cookbook),
  ];
}
