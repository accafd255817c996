// The connection to the table. It never trusts a socket that has gone quiet or slept.

const TICK = 250;
const PING_AFTER = 1500;
const DEAD_AFTER = 4000;
const RETRY_AFTER = 600;
const TICKS_TO_ANSWER = 4;
const TURNED_AWAY = 4403;
// A laptop that is turned to the players must not reconnect into the secret map.
const PREVIEW = `preview ${location.pathname}`;

let socket;
let heard = 0;
let pinged = 0;
let ticked = Date.now();
let ticksLeft = Infinity;
let current = false;
let section = "";

function setCurrent(value) {
  current = value;
  document.body.classList.toggle("stale", !value);
}

export function send(request) {
  if (request.do === "section") section = request.name;
  if (!current || socket.readyState !== WebSocket.OPEN) return false;
  if (request.do === "preview") sessionStorage.setItem(PREVIEW, request.on ? "on" : "");
  socket.send(JSON.stringify(request));
  return true;
}

function hear() {
  heard = Date.now();
  ticksLeft = Infinity;
}

export function connect(onUpdate) {
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  const address = `${scheme}://${location.host}${document.body.dataset.socket}?lang=${document.documentElement.lang}`;

  function open() {
    if (socket) {
      socket.onmessage = socket.onclose = null;
      socket.close();
      setCurrent(false);
    }
    hear();
    // A first screen without the open section would wipe what has been entered there.
    const query = new URLSearchParams({ section, preview: sessionStorage.getItem(PREVIEW) ? 1 : "" });
    document.dispatchEvent(new CustomEvent("table-connecting", { detail: query }));
    socket = new WebSocket(`${address}&${query}`);
    socket.onmessage = ({ data }) => {
      hear();
      const update = JSON.parse(data);
      update.afterBreak = !current;
      if (update.reset) setCurrent(true);
      onUpdate(update);
    };
    socket.onclose = ({ code }) => {
      setCurrent(false);
      // The page itself explains why this device is not welcome.
      if (code === TURNED_AWAY) location.reload();
      else heard = Date.now() - DEAD_AFTER + RETRY_AFTER;
    };
  }

  // A living socket is kept, as a new one would close the menus and lose a tap.
  // Its time to answer is counted in ticks, which do not pass while the page is busy.
  function check() {
    ticked = heard = Date.now();
    if (document.hidden) return;
    if (send({ do: "ping" })) ticksLeft = Math.min(ticksLeft, TICKS_TO_ANSWER);
    else open();
  }

  setInterval(() => {
    const now = Date.now();
    // A gap between ticks means that the page was busy, or that the device slept and the socket may be dead unawares.
    const paused = now - ticked > PING_AFTER;
    ticked = now;
    if (document.hidden) return;
    if (--ticksLeft <= 0) open();
    else if (paused) check();
    else if (now - heard > DEAD_AFTER) open();
    else if (now - Math.max(heard, pinged) > PING_AFTER && send({ do: "ping" })) pinged = now;
  }, TICK);

  const wake = () => {
    ticked = Date.now();
    if (!document.hidden) open();
  };
  document.addEventListener("visibilitychange", check);
  document.addEventListener("resume", wake);
  document.addEventListener("table-reconnect", wake);
  // A form may end this device's place at the table, and a reload would cut off its answer.
  addEventListener("submit", ({ target }) => {
    if (!target.dataset.verb) socket.onclose = null;
  });
  // A question stops the clock too, and a new socket would lose the answer to its request.
  addEventListener("click", ({ target }) => {
    if (target.closest("[data-confirm]")) ticked = heard = Date.now();
  });
  addEventListener("online", wake);
  addEventListener("offline", () => setCurrent(false));
  open();
}
