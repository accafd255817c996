// A solo player has every sheet on one tab. It opens on the one in turn, and the party's dials lead to the others.

const portrait = (node) => node?.querySelector(".t use").getAttribute("href");

addEventListener("click", ({ target }) => {
  const member = target.closest('[data-tab="sheet"]') ? document.querySelector(".member.active") : target.closest(".member");
  const sheets = [...document.querySelectorAll("#tab-sheet.open .sheet")];
  sheets.find((sheet) => portrait(sheet) === portrait(member))?.scrollIntoView();
});
