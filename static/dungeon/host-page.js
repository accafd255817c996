// The host has the phone's page on a phone while the app is the Warlock, and otherwise the laptop's.

import { isSmall } from "../screen-size.js";

function reloadIfWrong() {
  const automation = document.getElementById("automation");
  const isSolo = isSmall && automation?.matches(".automatic");
  if (automation && isSolo !== document.body.matches(".solo")) location.reload();
}

document.addEventListener("table-update", reloadIfWrong);
reloadIfWrong();
