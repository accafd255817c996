// The tabs beside the map.

import { dig, unused } from "./digging.js";
import { show } from "./draw.js";
import { nextLetter } from "./edits.js";
import { goTo, showNotes, unfold } from "./forms/notes.js";
import { idOf } from "./forms/slots.js";
import { form, heading } from "./forms.js";
import { ROCK } from "./grid.js";
import { inspector } from "./inspector.js";
import { newObjective } from "./names.js";
import { button, byId, html, icon, iconButton, placeName, put, schema, words } from "./page.js";
import { letteredBox } from "./pasted-notes.js";
import { LAYERS } from "./pieces.js";
import { DRAWN, discard, ownLists, rulesPanel, visit, warning } from "./rules-panel.js";
import { add, all, change, set, state, watch } from "./store.js";

const STORY = ["title", "intro", "instructions", "language"];
const ENDING = ["ends_when_achieved", "epilogue_won", "epilogue_lost"];
const SWITCH_LISTS = ["rules_on", "rules_off"];

const panel = byId("panel");
let shown;

function addObjective() {
  const id = newObjective();
  change((adventure) => (adventure.objectives ??= []).push({ id, text: "" }));
  byId(`f-objectives-${all("objectives").length - 1}-text`).focus();
}

function addNote() {
  change(() => add("notes", { letter: nextLetter(), text: "" }));
  panel.querySelector("textarea").focus();
}

const story = () => [
  form("Adventure", [], (key) => STORY.includes(key)),
  html("h3", {}, words.objectives),
  all("objectives").map((piece, index) => [
    html("div", { class: "line objective", "data-path": idOf(["objectives", index]) },
      form("Objective", ["objectives", index], (key) => key === "text"),
      iconButton(words.remove, () => discard({ field: "objectives", index, piece }), "i-trash")),
    warning({ field: "objectives", index, piece }),
    html("div", { class: "chips" }, button(words.whenAchieved, () => visit("objectives", index), "i-pencil")),
  ]),
  button(words.addObjective, addObjective, "i-plus"),
  html("small", {}, words.aboutObjectives),
  form("Adventure", [], (key) => ENDING.includes(key)),
  html("h3", {}, words.notes),
  all("notes").map((note, index) =>
    button([html("i", { class: "letter" }, note.letter), html("span", {}, note.text || words.unwritten)], () => visit("notes", index), null, { class: "listed" })),
  button(words.addNote, addNote, "i-plus"),
  letteredBox(),
];

function ruleSwitch([id, name, about]) {
  const current = SWITCH_LISTS.find((list) => all(list).includes(id)) ?? "";
  const take = ({ target }) => change((adventure) => {
    for (const list of SWITCH_LISTS) adventure[list] = [...all(list).filter((each) => each !== id), ...(list === target.value ? [id] : [])];
  });
  const options = [["", words.asTable], ["rules_on", words.ruleOn], ["rules_off", words.ruleOff]];
  return html("div", { class: `line rule ${current}`, title: about },
    html("label", { for: `rule-${id}` }, name),
    html("select", { id: `rule-${id}`, change: take }, options.map(([value, label]) => html("option", { value, selected: value === current }, label))));
}

const rules = () => [
  form("Adventure", [], (key) => ![...STORY, ...ENDING, ...SWITCH_LISTS, ...LAYERS, ...ownLists(), "map", "cards", "picture", "tracing"].includes(key)),
  html("p", {}, words.aboutRules),
  schema.rules.map(([group, switches]) => [html("h3", {}, group), switches.map(ruleSwitch)]),
];

// A finding counts its piece's place in the list as last saved, which a later change may have moved.
const isFresh = () => state.checked === state.text;

function findingRow({ text, blocks, squares, field, index, path }) {
  const go = () => {
    show(squares);
    unfold(path);
    if (index !== null && [...LAYERS, ...ownLists()].includes(field) && isFresh()) visit(field, index);
    else if ([...STORY, ...ENDING].includes(field)) set({ tab: "story" });
    else if (squares.length) set({ selected: { field: "area", at: squares[0] } });
    else if (field && index === null) set({ tab: "rules" });
    // The arrow keys move a piece that is at fault as a whole.
    if (path.length !== 2) goTo(path);
  };
  const label = html("span", {}, text, squares.length > 0 && html("small", {}, placeName(squares[0])));
  return button(label, go, "i-warning", { class: `listed finding ${blocks ? "fault" : "doubt"}` });
}

function check() {
  const [faults, doubts] = [true, false].map((blocks) => state.findings.filter((each) => each.blocks === blocks));
  const spare = () => unused(doubts.filter((each) => each.is_area).map((each) => each.squares)).flat();
  if (!state.findings.length) return html("p", { class: "sound" }, icon("i-check"), words.sound);
  return [
    faults.length > 0 && [html("h3", {}, words.faults), faults.map(findingRow)],
    doubts.length > 0 && html("h3", {}, words.doubts),
    spare().length > 0 && button(words.fillAll, () => isFresh() && dig(spare(), ROCK), "p-cave_in"),
    doubts.map(findingRow),
  ];
}

const preview = () => [
  heading("i-eye", state.adventure.title),
  html("p", { class: "aloud", dir: "auto" }, state.adventure.intro),
  all("objectives").length > 0 && [html("h3", {}, words.objectives), all("objectives").map(({ text }) => html("p", { dir: "auto" }, text))],
  html("small", {}, words.aboutPreview),
];

const TABS = { piece: inspector, story, triggers: rulesPanel, rules, check, preview };

watch((cause) => {
  const tab = state.preview ? "preview" : state.tab;
  for (const each of document.querySelectorAll("[data-tab]")) each.setAttribute("aria-pressed", each.dataset.tab === tab);
  Object.assign(byId("count"), { textContent: state.findings.length, hidden: !state.findings.length });
  byId("count").classList.toggle("fault", state.findings.some((each) => each.blocks));
  if (cause === "saved") showNotes();
  if (cause && tab !== "check") return;

  const subject = JSON.stringify([tab, tab !== "check" && state.selected, state.gallery && (state.gallery.twist?.id ?? "")]);
  const [focused, top] = [panel.contains(document.activeElement) && document.activeElement.id, panel.scrollTop];
  put(panel, TABS[tab]());
  showNotes();
  panel.scrollTop = subject === shown ? top : 0;
  if (focused) byId(focused)?.focus({ preventScroll: true });
  shown = subject;
});

for (const tab of document.querySelectorAll("[data-tab]")) {
  tab.addEventListener("click", () => {
    const toRules = tab.dataset.tab === "triggers";
    // With a tool in hand, a click that missed a pick would build something and close the rule.
    const tool = toRules ? "select" : state.tool;
    // What was last drawn stays selected, and its form would take the place of the list.
    const selected = toRules && DRAWN.includes(state.selected?.field) ? null : state.selected;
    set({ tab: tab.dataset.tab, tool, selected, preview: null, picking: null });
  });
}
