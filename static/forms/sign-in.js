// Whether the EW who opened this page is still signed in.

const { ask, account } = document.getElementById("guard").dataset;

// Resolves to what stops the form from being sent, if anything does. Signing in again changes
// the token that a form must carry, so it gets the present one.
export async function renew(form) {
  const answer = await fetch(ask, { signal: AbortSignal.timeout(20_000) })
    .then((response) => response.json())
    .catch(() => null);
  if (!answer) return "unreachable";
  if (String(answer.account) !== account) return "signed-out";
  form.elements.csrfmiddlewaretoken.value = answer.token;
}
