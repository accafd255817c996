const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 24;

let lastTap = { time: -Infinity };

// The server answers within a double tap, so the second half would hit whatever came next.
export function isDoubleTap({ timeStamp: time, clientX: x, clientY: y, detail }) {
  const last = lastTap;
  if (detail && time - last.time < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PX) return true;
  lastTap = { time, x, y };
  return false;
}
