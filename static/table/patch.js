// Makes a node on the page like a new one. The browser keeps the style and layout of what is the same.

export function patch(node, wanted) {
  if (node.isEqualNode(wanted)) return;
  if (node.nodeName !== wanted.nodeName) return node.replaceWith(wanted);
  if (node.nodeType !== Node.ELEMENT_NODE) return void (node.data = wanted.data);
  patchAttributes(node, wanted);
  patchChildren(node, [...wanted.childNodes]);
}

export function patchAttributes(node, wanted) {
  for (const name of node.getAttributeNames()) if (!wanted.hasAttribute(name)) node.removeAttribute(name);
  for (const name of wanted.getAttributeNames()) {
    const value = wanted.getAttribute(name);
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
}

export function patchChildren(node, wants) {
  const has = [...node.childNodes];
  wants.forEach((child, n) => (has[n] ? patch(has[n], child) : node.append(child)));
  has.slice(wants.length).forEach((child) => child.remove());
}
