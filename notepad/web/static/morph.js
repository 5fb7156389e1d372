// Bring a screen up to date in place, so that neither typing, a tap, nor an open sheet is disturbed.

/** @param {Node} old @param {Node} fresh */
function isSame(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) return old.nodeType === fresh.nodeType;
  const kind = (/** @type {Element} */ one) =>
    `${one.tagName} ${one.id} ${one.getAttribute("type")}`;
  return kind(old) === kind(fresh);
}

/** @param {Node} parent @param {Node} fresh @param {boolean} keepsOpen what the player has opened */
export function morph(parent, fresh, keepsOpen) {
  const wanted = [...fresh.childNodes];
  for (const [at, node] of wanted.entries()) {
    const rest = [...parent.childNodes].slice(at);
    const hasId = node instanceof Element && node.id;
    const old = (hasId ? rest : rest.slice(0, 1)).find((each) => isSame(each, node));
    if (!old) parent.insertBefore(node, rest[0] ?? null);
    else {
      for (const skipped of rest.slice(0, rest.indexOf(old))) skipped.remove();
      if (old instanceof Element && node instanceof Element) update(old, node, keepsOpen);
      else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
    }
  }
  for (const extra of [...parent.childNodes].slice(wanted.length)) extra.remove();
}

/** @param {Element} old @param {Element} fresh @param {boolean} keepsOpen */
function update(old, fresh, keepsOpen) {
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === old.getAttribute(name) || (name === "open" && keepsOpen)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  const isField =
    fresh instanceof HTMLInputElement ||
    fresh instanceof HTMLSelectElement ||
    fresh instanceof HTMLTextAreaElement;
  const state = isField && fresh.type !== "file" && old !== document.activeElement;
  const value = state ? { value: fresh.value } : {};
  morph(old, fresh, keepsOpen);
  Object.assign(old, value, fresh instanceof HTMLInputElement ? { checked: fresh.checked } : {});
}
