// A form that has grown, or came back with a mistake, is the answer to a post, which Back would ask
// to send again. Replacing its entry in the history makes Back fetch the form afresh.

const forgetThePost = () => history.replaceState(history.state, "");

document.addEventListener("submit", forgetThePost);
document.addEventListener("click", ({ target }) => target.closest("a[href]") && forgetThePost());
