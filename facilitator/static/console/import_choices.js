// Shows how a guest list was read, and lets the organiser choose other columns, sheet or encoding.

import { all, make } from "../shared/dom.js";
import { _ } from "../shared/wording.js";
import { tick } from "./import_names.js";

/**
 * @typedef {object} Table
 * @property {import("./import_names.js").Entry[]} entries
 * @property {string | null} doubt
 * @property {string[]} header
 * @property {string[][]} first_rows
 * @property {number[]} columns counted from 1, in the order they are read
 * @property {boolean} joined
 * @property {string | null} encoding
 * @property {{name: string, label: string}[]} encodings
 * @property {{encoding: string, names: string[]}[]} readings where they differ, best first
 * @property {string | null} sheet
 * @property {string[]} sheets
 * @property {number | null} team_column
 * @property {string | null} team_note
 */
/**
 * @typedef {object} Choices
 * @property {number[]} [columns]
 * @property {string} [join]
 * @property {string} [sheet]
 * @property {string} [encoding]
 * @property {string} [team_column]
 */

/**
 * Only what there is a choice about, so that a plain list shows nothing here.
 * @param {Table} table
 * @param {Choices} choices
 * @param {boolean} isFile
 * @param {(changed: Choices) => void} choose
 */
export function choicesFor(table, choices, isFile, choose) {
  const parts = [];
  if (table.sheets.length > 1) {
    const sheets = table.sheets.map((name) => ({ name, label: name }));
    parts.push(menu("import-sheet", _("Sheet"), sheets, table.sheet, (sheet) => choose({ sheet })));
  }
  if (table.readings.length) {
    parts.push(readingPicker(table, (encoding) => choose({ ...choices, encoding })));
  }
  const chosen = choices.columns ?? table.columns;
  if (table.header.length > 1) {
    const { join: _join, ...kept } = choices;
    parts.push(columnPicker(table, chosen, (columns) => choose({ ...kept, columns })));
  }
  if (chosen.length > 1) {
    const { label, box } = tick(table.joined, _("These columns make one name"));
    box.id = "import-join";
    box.onchange = () => choose({ ...choices, columns: chosen, join: String(box.checked) });
    parts.push(label);
  }
  const others = table.header
    .map((heading, place) => ({ name: String(place + 1), label: titled(heading, place + 1) }))
    .filter((_, place) => place + 1 === table.team_column || !chosen.includes(place + 1));
  if (chosen.length && others.length) {
    const options = [{ name: "none", label: _("No column") }, ...others];
    const pick = (/** @type {string} */ team_column) => choose({ ...choices, team_column });
    const current = String(table.team_column ?? "none");
    parts.push(menu("import-teams", _("Take teams from"), options, current, pick));
  }
  const cells = [...table.entries.map(({ name }) => name), ...table.first_rows.flat()];
  const hasAccents = [...table.header, ...cells].some((cell) => /[^ -~]/.test(cell));
  if (isFile && table.encoding && (hasAccents || choices.encoding)) {
    const current = choices.encoding ?? table.encoding.replace(/-(sig|le|be)$/, "");
    const label = _("If letters look wrong, try another alphabet");
    const pick = (/** @type {string} */ encoding) => choose({ encoding });
    parts.push(menu("import-encoding", label, table.encodings, current, pick));
  }
  return parts;
}

/**
 * @param {string} heading
 * @param {number} column
 */
const titled = (heading, column) => heading || _("Column {column}", { column });

/**
 * @param {string} id
 * @param {string} title
 * @param {{name: string, label: string}[]} options
 * @param {string | null} current
 * @param {(name: string) => void} pick
 */
function menu(id, title, options, current, pick) {
  const select = document.createElement("select");
  select.id = id;
  select.append(...options.map(({ name, label }) => new Option(label, name)));
  select.value = current ?? "";
  select.onchange = () => pick(select.value);
  return make("label", "", title, select);
}

/**
 * @param {Table} table
 * @param {(encoding: string) => void} pick
 */
function readingPicker(table, pick) {
  const options = table.readings.map(({ encoding, names }) => {
    const { label, box } = tick(encoding === table.encoding, make("bdi", "", names.join(", ")));
    Object.assign(box, { type: "radio", name: "reading", id: `import-reading-${encoding}` });
    box.onchange = () => pick(encoding);
    return label;
  });
  const question = make("legend", "", _("Which names are spelt right?"));
  return make("fieldset", "import-readings", question, ...options);
}

/**
 * @param {Table} table
 * @param {number[]} chosen
 * @param {(columns: number[]) => void} pick
 */
function columnPicker({ header, first_rows }, chosen, pick) {
  let ticked = chosen; // kept in the order of ticking, which is the order of a name's parts
  const look = (/** @type {number} */ place) => (chosen.includes(place + 1) ? "chosen" : "");
  const headings = header.map((heading, place) => {
    const column = place + 1;
    const { label, box } = tick(chosen.includes(column), titled(heading, column));
    box.id = `import-column-${column}`;
    box.onchange = () => {
      ticked = box.checked ? [...ticked, column] : ticked.filter((other) => other !== column);
      pick(ticked);
    };
    return make("th", look(place), label);
  });
  const rows = first_rows.map((row) =>
    make("tr", "", ...row.map((cell, place) => make("td", look(place), make("bdi", "", cell)))),
  );
  const head = make("thead", "", make("tr", "", ...headings));
  const picker = make("div", "import-columns", make("table", "", head, make("tbody", "", ...rows)));
  const scrolled = all(".import-columns")[0]?.scrollLeft;
  queueMicrotask(() => {
    picker.scrollLeft = scrolled ?? (all(".chosen", picker)[0]?.offsetLeft ?? 0) - 40;
  });
  return picker;
}
