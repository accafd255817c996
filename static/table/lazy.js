// For modules that are imported only when they are used.

// Settles once the styles apply. Give it `new URL("../css/name.css", import.meta.url)`.
export function loadStyles(href) {
  return new Promise((settle) => {
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload: settle, onerror: settle }));
  });
}
