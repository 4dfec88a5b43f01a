// Sentences in the page's language, from the same catalogue as the server's.

/**
 * `forms` says which plural form goes with each count up to 199.
 * @type {{messages?: Record<string, string[]>, forms?: number[]}}
 */
const { messages = {}, forms } = JSON.parse(
  document.getElementById("wording")?.textContent ?? "{}",
);

/**
 * @param {string} text
 * @param {Record<string, unknown>} values
 */
const fill = (text, values) =>
  text.replace(/\{(\w+)\}/g, (whole, name) => (name in values ? `${values[name]}` : whole));

/**
 * @param {string} message
 * @param {Record<string, unknown>} [values]
 */
export const _ = (message, values = {}) => fill(messages[message]?.[0] ?? message, values);

/**
 * @param {string} one
 * @param {string} other
 * @param {number} count which the sentence may use as {count}
 * @param {Record<string, unknown>} [values]
 */
export function ngettext(one, other, count, values = {}) {
  const size = Math.abs(count);
  const form = forms?.[size < 200 ? size : 100 + (size % 100)] ?? Number(size !== 1);
  return fill((messages[one] ?? [one, other])[form], { count: number(count), ...values });
}

/** @param {number} value */
export const number = (value) => value.toLocaleString(document.documentElement.lang);
