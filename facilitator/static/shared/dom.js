// Finding and making elements, with their types checked.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, kind, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`The page has no ${selector}`);
  return found;
}

/** @param {string} id */
export const byId = (id) => find(`#${id}`, HTMLElement);

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
export const all = (selector, within = document) =>
  [...within.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);

/**
 * Text goes in as text, never as markup.
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element.matches("bdi, .tile") ? untranslated(element) : element;
}

/**
 * For a name, a word or a letter, which a browser's automatic translation would rewrite.
 * @param {HTMLElement} element
 */
export function untranslated(element) {
  element.setAttribute("translate", "no");
  return element;
}

/**
 * Leaves it alone if it says that already, so that a screen reader does not repeat it.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Listens on the document, so that it holds for elements patched in later.
 * @param {string} selector
 * @param {(element: HTMLElement, click: MouseEvent) => void} handle
 */
export function onClick(selector, handle) {
  document.addEventListener("click", (click) => {
    const element = click.target instanceof Element && click.target.closest(selector);
    if (element instanceof HTMLElement) handle(element, click);
  });
}
