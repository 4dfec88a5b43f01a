// Reads a form's fields as the API wants them, and fills in a dialog's.

import { all, byId, find } from "./dom.js";
import { openDialog } from "./notices.js";

/**
 * @param {HTMLFormElement} form
 * @returns {Record<string, unknown>}
 */
export function fieldsOf(form) {
  /** @type {Record<string, any>} */
  const fields = {};
  for (const field of all("input[name], select[name], textarea[name]", form)) {
    const { name, value, type, checked } = /** @type {HTMLInputElement} */ (field);
    const chosen = checked || !["checkbox", "radio"].includes(type);
    if ("list" in field.dataset) {
      const item = "number" in field.dataset ? Number(value) : value;
      fields[name] = [...(fields[name] ?? []), ...(chosen && value.trim() ? [item] : [])];
    } else if ("fields" in field.dataset) Object.assign(fields, JSON.parse(value || "{}"));
    else if (type === "checkbox") fields[name] = checked;
    else if (type === "number" || "number" in field.dataset) {
      if (value) fields[name] = Math.round(Number(value) * Number(field.dataset.number || 1));
    } else if (chosen) fields[name] = value;
  }
  return fields;
}

/**
 * Opens a dialog with these values in its form, and waits for it to close.
 * @param {string} id
 * @param {Record<string, string | number>} values
 */
export async function fillIn(id, values) {
  const form = find("form", HTMLFormElement, byId(id));
  for (const [name, value] of Object.entries(values)) {
    find(`[name=${name}]`, HTMLInputElement, form).value = String(value);
  }
  const choice = await openDialog(id);
  return { choice, fields: fieldsOf(form) };
}
