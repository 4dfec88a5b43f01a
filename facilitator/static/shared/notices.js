// Brief messages, and questions that need an answer.

import { byId, find, make } from "./dom.js";
import { _ } from "./wording.js";

let hiding = 0;

/**
 * @param {string} text
 * @param {"good" | "bad" | "waiting"} tone
 */
export function toast(text, tone) {
  const place = byId("toast");
  const close = Object.assign(make("button", "dismiss"), {
    onclick: () => place.replaceChildren(),
  });
  close.setAttribute("aria-label", _("Dismiss"));
  place.replaceChildren(make("p", tone, text, ...(tone === "good" ? [] : [close])));
  clearTimeout(hiding);
  hiding = setTimeout(() => place.replaceChildren(), tone === "good" ? 3000 : 8000);
}

/** What was wrong has been put right. */
export const clearTrouble = () => document.querySelector("#toast .bad")?.remove();

/**
 * @param {string} question
 * @param {string} yes
 * @param {string} [no]
 * @returns {Promise<boolean | null>} null if dismissed
 */
export async function ask(question, yes, no = _("Cancel")) {
  byId("ask-question").textContent = question;
  find("#ask [value=yes]", HTMLElement).textContent = yes;
  find("#ask [value=no]", HTMLElement).textContent = no;
  const choice = await openDialog("ask");
  return choice ? choice === "yes" : null;
}

/**
 * None is the default, so that Enter or a hurried tap decides nothing.
 * @param {string} question
 * @param {string[]} labels
 * @returns {Promise<number>} which was chosen, or -1
 */
export async function choose(question, labels) {
  byId("choose-question").textContent = question;
  const buttons = labels.map((label) =>
    Object.assign(make("button", "primary", label), { value: label }),
  );
  byId("choices").replaceChildren(...buttons);
  const chosen = openDialog("choose");
  byId("choose-question").focus();
  return labels.indexOf(await chosen);
}

/**
 * @param {string} id
 * @returns {Promise<string>} the value of the button that closed it, or "" if dismissed
 */
export function openDialog(id) {
  const dialog = find(`#${id}`, HTMLDialogElement);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue);
  });
}
