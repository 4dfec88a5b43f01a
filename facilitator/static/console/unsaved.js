// What the host has done on a page and the laptop does not know of: text typed into a form that
// is not yet saved, and notices that were dismissed. Both outlast a refresh, a reload or a visit
// to another page, but not the browser's tab.

import { all, onClick } from "../shared/dom.js";
import { facts } from "../shared/live.js";

const STORE = `angrygrams.unsaved ${facts().event}`;
const FIELDS =
  "form[method=dialog] :is(textarea, input:not([type]), [type=number]):not([data-secret])";

/** @type {{drafts: Record<string, string>, dismissed: Record<string, string>}} */
let kept = { drafts: {}, dismissed: {} };
try {
  kept = JSON.parse(sessionStorage.getItem(STORE) ?? "");
} catch {
  // Nothing is stored yet, or storage is blocked and each page remembers only for itself.
}

/** @type {WeakSet<HTMLInputElement>} a field that has stayed on the page has kept its own text */
const known = new WeakSet();

function save() {
  try {
    sessionStorage.setItem(STORE, JSON.stringify(kept));
  } catch {
    // As above.
  }
}

/** @param {ParentNode} [within] */
const fields = (within) => /** @type {HTMLInputElement[]} */ (all(FIELDS, within));

/** @param {HTMLInputElement} field */
function nameOf({ form, name }) {
  const { call, body, key } = form?.dataset ?? {};
  const row = form?.parentElement?.closest("[data-key]")?.getAttribute("data-key");
  return [row, form?.id, key, call, body, name].join();
}

/** @param {HTMLInputElement} field */
function note(field) {
  const differs = field.value !== field.defaultValue;
  if (differs) kept.drafts[nameOf(field)] = field.value;
  else delete kept.drafts[nameOf(field)];
  field.toggleAttribute("data-draft", differs);
  save();
}

/**
 * It is brought into view, or it would be sent unseen with the rest of its form.
 * @param {HTMLInputElement} field
 * @param {string} draft
 */
function putBack(field, draft) {
  field.value = draft;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  for (const fold of all("details")) if (fold.contains(field)) fold.setAttribute("open", "");
}

export function restore() {
  for (const field of fields()) {
    const draft = kept.drafts[nameOf(field)];
    const isNew = !known.has(field);
    known.add(field);
    if (draft === undefined) continue;
    if (isNew) putBack(field, draft);
    else note(field);
  }
  // A notice that has gone, or that says something new, may be shown again.
  const still = all(".notice").filter((one) => kept.dismissed[`${one.dataset.key}`] === gist(one));
  kept.dismissed = Object.fromEntries(still.map((one) => [one.dataset.key, gist(one)]));
  for (const notice of all(".notice")) notice.style.display = still.includes(notice) ? "none" : "";
  save();
}

/** @param {HTMLElement} notice */
const gist = (notice) => notice.querySelector("p")?.textContent ?? "";

document.addEventListener("input", ({ target }) => {
  for (const field of fields()) if (field === target) note(field);
});

for (const kind of ["reset", "saved"]) {
  document.addEventListener(kind, ({ target }) => {
    for (const field of fields(/** @type {HTMLFormElement} */ (target))) {
      delete kept.drafts[nameOf(field)];
      field.removeAttribute("data-draft");
    }
    save();
  });
}

// A button that sets the same thing as a field overrules what was typed there.
document.addEventListener(
  "done",
  ({ target }) => {
    const sets = JSON.parse((target instanceof HTMLButtonElement && target.dataset.body) || "{}");
    const isPlan = target instanceof HTMLElement && target.dataset.call === "PATCH /api/plan";
    for (const field of fields().filter(({ name }) => isPlan && name in sets)) {
      field.value = field.defaultValue = `${sets[field.name]}`;
      note(field);
      if (!field.form?.querySelector("[data-draft]")) field.form?.reset(); // to follow the laptop
    }
  },
  true,
);

onClick(".notice > .dismiss", ({ parentElement: notice }) => {
  if (notice) kept.dismissed[`${notice.dataset.key}`] = gist(notice);
  restore();
});
