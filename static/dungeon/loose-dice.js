// Rolls loose dice. On a phone it also opens and closes their panel.

import { isDoubleTap } from "../double-tap.js";
import { play } from "../table/controls.js";
import { byId } from "../table/page.js";

const panel = byId("loose-dice");
const [openly, secretly] = [byId("roll-openly"), byId("roll-secretly")];

function roll(control) {
  const verb = `loose:${control.closest("[data-die]").dataset.die}`;
  play({ verb, subject: "talk", number: control.value }, { chips: secretly.ariaPressed === "true" ? ["secret"] : [] });
}

panel.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button === openly || button === secretly) {
    for (const each of [openly, secretly]) each.ariaPressed = each === button;
  } else if (button && !isDoubleTap(event)) roll(button);
});

panel.addEventListener("change", ({ target }) => {
  roll(target);
  target.value = "";
});

const opener = byId("dice-button");

function showOnPhone(open) {
  opener.ariaExpanded = open;
  byId("phone-dice").hidden = !open;
  document.body.classList.toggle("has-loose-dice", open);
}

if (opener) {
  // Any other button of the phone's bar puts the dice away, and so does a question, which they would hide.
  opener.parentElement.addEventListener("click", ({ target }) => showOnPhone(opener.contains(target) && byId("phone-dice").hidden));
  new MutationObserver(() => byId("prompt") && showOnPhone(false)).observe(byId("controls"), { childList: true });
}
