// Back fetches a form afresh and refills what was typed, so only its address can say which it was.

function nameTheForm() {
  const address = new URL(location);
  for (const { name, value } of document.querySelectorAll("[data-in-address]")) {
    address.searchParams.set(name, value);
  }
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}

nameTheForm();
document.addEventListener("htmx:afterSwap", nameTheForm);

// A form that came back with a mistake is the answer to a post, which Back would ask to send again.
document.addEventListener("submit", ({ target }) => {
  if (target.querySelector("[data-in-address]")) history.replaceState(history.state, "");
});
