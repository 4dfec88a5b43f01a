// Brings the page in line with fresh HTML, touching only what differs. So focus, half-typed
// fields, open panels and a button under a finger all survive an update.
// `data-key` identifies an element among its siblings; `data-own` leaves one to the page's script.

const BROWSER_OWNED = ["style", "open", "aria-disabled", "aria-busy"];

/**
 * @param {Element} container
 * @param {string} html
 */
export function patch(container, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const focused = document.activeElement;
  patchChildren(container, template.content);
  if (focused instanceof HTMLElement && focused !== document.activeElement) {
    focused.focus({ preventScroll: true });
  }
}

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element ? node.getAttribute("data-key") : null);

/**
 * @param {Element} parent
 * @param {Node} freshParent
 */
function patchChildren(parent, freshParent) {
  const freshNodes = [...freshParent.childNodes];
  const wanted = new Set(freshNodes.map(keyOf));
  /** @type {Map<string | null, Element>} */
  const keyed = new Map();
  for (const child of [...parent.children].filter(keyOf)) {
    if (wanted.has(keyOf(child))) keyed.set(keyOf(child), child);
    else child.remove();
  }
  let at = 0;
  for (const fresh of freshNodes) {
    const same = keyed.get(keyOf(fresh));
    let old = parent.childNodes[at];
    // Dropping what is in the way, not moving past it, keeps animations and focus going.
    while (old && !keyOf(old) && (same || (old instanceof Text && fresh instanceof Element))) {
      old.remove();
      old = parent.childNodes[at];
    }
    const reusable = old && !keyOf(old) && !keyOf(fresh) && old.nodeName === fresh.nodeName;
    const kept = same ?? (reusable ? old : null);
    if (kept !== old) parent.insertBefore(kept ?? fresh, old ?? null);
    if (kept) patchNode(kept, fresh);
    at += 1;
  }
  while (parent.childNodes.length > at) parent.lastChild?.remove();
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function patchNode(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element && fresh instanceof Element)) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.hasAttribute("data-own") && fresh.hasAttribute("data-own")) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (BROWSER_OWNED.includes(name) || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  patchChildren(old, fresh);
}
