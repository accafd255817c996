// What a game's page begins with: it is told of each update that changed something.

import { keepTicks } from "./chips.js";
import { settleForm } from "./forms.js";
import { followFocus } from "./keys.js";
import { apply } from "./page.js";
import "./panes.js";
import { sense } from "./senses.js";
import { connect } from "./socket.js";
import { showTip } from "./tips.js";

// `onChange` gets the changed fragments, the log's new lines, their strongest tone, and whether all is new.
export function sitDown(onChange) {
  document.addEventListener("log-back", () => import("./earlier.js"), { once: true });
  connect((update) => {
    const reply = new CustomEvent("table-reply", { detail: update });
    // These were asked for in the background, and must not pass for the answer to a tap.
    if (update.earlier || update.journal) return void document.dispatchEvent(reply);
    const applied = apply(update);
    document.dispatchEvent(reply);
    applied.changes.forEach(keepTicks);
    settleForm(update);
    if (update.done && !update.refused) document.dispatchEvent(new Event("table-done"));
    if (update.ping) document.dispatchEvent(new CustomEvent("table-ping", { detail: update.ping }));
    if (update.reset) document.dispatchEvent(new Event("table-reset"));
    if (!applied.changes.length && !applied.lines.length) return;
    const detail = { ...applied, tone: sense(applied) };
    onChange(detail);
    document.dispatchEvent(new CustomEvent("table-update", { detail }));
    followFocus(applied);
    showTip();
  });
}
