// The connection to the table. It never trusts a socket that has gone quiet or slept.

const TICK = 250;
const PING_AFTER = 1500;
const DEAD_AFTER = 4000;
const RETRY_AFTER = 600;
const TURNED_AWAY = 4403;
// A laptop that is turned to the players must not reconnect into the secret map.
const PREVIEW = `preview ${location.pathname}`;

let socket;
let heard = 0;
let pinged = 0;
let ticked = Date.now();
let current = false;

function setCurrent(value) {
  current = value;
  document.body.classList.toggle("stale", !value);
}

export function send(request) {
  if (!current || socket.readyState !== WebSocket.OPEN) return false;
  if (request.do === "preview") sessionStorage.setItem(PREVIEW, request.on ? "on" : "");
  socket.send(JSON.stringify(request));
  return true;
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
    heard = Date.now();
    socket = new WebSocket(sessionStorage.getItem(PREVIEW) ? `${address}&preview=1` : address);
    socket.onmessage = ({ data }) => {
      heard = Date.now();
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

  setInterval(() => {
    const now = Date.now();
    // A gap between ticks means that the device slept, and the socket may be dead unawares.
    const slept = now - ticked > PING_AFTER;
    ticked = now;
    if (document.hidden) return;
    if (slept || now - heard > DEAD_AFTER) open();
    else if (now - Math.max(heard, pinged) > PING_AFTER && send({ do: "ping" })) pinged = now;
  }, TICK);

  const wake = () => {
    ticked = Date.now();
    if (!document.hidden) open();
  };
  document.addEventListener("visibilitychange", wake);
  document.addEventListener("resume", wake);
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
