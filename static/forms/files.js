// Files that are dropped on the page, or pasted into it.

const holdsFiles = (event) => event.dataTransfer?.types.includes("Files");

// A word processor copies a picture of the text along with the text, which is what is meant.
const isText = ({ clipboardData: { types }, target }) =>
  types.includes("text/plain") && (types.includes("text/html") || types.includes("text/rtf") || target.matches?.("input, textarea"));

export function onFiles(take) {
  addEventListener("dragover", (event) => holdsFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!holdsFiles(event) || !event.dataTransfer.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files);
  });
  addEventListener("paste", (event) => {
    if (!event.clipboardData.files.length || isText(event)) return;
    event.preventDefault();
    take(event.clipboardData.files);
  });
}
