// Says in a few words what is heard, or why nothing is. The words come in #speaker.

const BRIEF_MS = 8000;
const LASTING = ["locked", "muted", "reading"];

const box = Object.assign(document.createElement("div"), { id: "captions", role: "status" });
(document.querySelector(".phone .stage") ?? document.body).append(box);

function line() {
  let shown = "";
  let node;
  let timer;
  return (name) => {
    if (name === shown) return;
    shown = name;
    node?.remove();
    clearTimeout(timer);
    node = document.querySelector(`#speaker [data-caption="${name}"]`)?.cloneNode(true);
    if (!node) return;
    box.append(node);
    if (!LASTING.includes(name)) timer = setTimeout(() => node.remove(), BRIEF_MS);
  };
}

const [sayState, sayHeard] = [line(), line()];

export function caption(state, heard) {
  sayState(state);
  sayHeard(heard);
}
