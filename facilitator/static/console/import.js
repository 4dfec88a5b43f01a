// Previews a guest list as soon as it is pasted or chosen, and again whenever anything changes.

import { send } from "../shared/api.js";
import { all, byId, find, onClick } from "../shared/dom.js";
import { steadily } from "../shared/guard.js";
import { _ } from "../shared/wording.js";
import { choicesFor } from "./import_choices.js";
import { namesFor } from "./import_names.js";

/** @typedef {import("./import_choices.js").Choices} Choices */

const TYPING_MS = 300;
const ANSWER = ["#import-preview", "#import-status"];

/** @type {Choices} */
let choices = {};
let latest = 0; // an answer to any earlier request is stale
let typing = 0;
/** @type {string[]} what the next answer scrolls into view; the last one wins */
let reveal = [];
/** @type {Map<string, boolean>} */
const ticks = new Map();
let reading = Promise.resolve();
/** @type {import("./import_choices.js").Table["readings"]} kept, since choosing one ends the guess */
let readings = [];

const pasteBox = () => find("#import textarea", HTMLTextAreaElement);
const fileBox = () => find("#import [type=file]", HTMLInputElement);

/**
 * @param {string} text
 * @param {string} [look]
 */
function say(text, look = "quiet") {
  Object.assign(byId("import-status"), { textContent: text, className: look, hidden: !text });
  byId("import-again").hidden = true;
}

function forget() {
  latest += 1;
  choices = {};
  readings = [];
  clearTimeout(typing);
}

function startOver() {
  forget();
  byId("import-preview").replaceChildren();
  say("");
}

/**
 * Hides what is out of date at once, but keeps its room, so that the page does not jump.
 * @param {string} parts of the preview
 */
function outdate(parts) {
  const place = byId("import-preview");
  const stale = all(parts, place);
  for (const part of stale) part.classList.add("stale");
  // Said in their room if they have any, since a new line would push the page down.
  if (stale[0]) stale[0].setAttribute("data-waiting", _("Reading the list…"));
  else say(_("Reading the list…"));
}

/** @param {Choices} changed */
function choose(changed) {
  choices = changed;
  preview();
}

function preview() {
  const request = ++latest;
  outdate(".import-names");
  // One at a time, since the laptop refuses many.
  reading = reading.then(() => read(request)).catch(reportError);
}

/** @param {number} request */
async function read(request) {
  if (request !== latest) return;
  const file = fileBox().files?.[0];
  const { columns = [], ...rest } = file ? choices : { ...choices, encoding: "utf-8" };
  const query = new URLSearchParams(rest);
  for (const column of columns) query.append("column", String(column));
  const list = file ?? new Blob([pasteBox().value]);
  const { ok, data } = await send(`POST /api/guests/table?${query}`, list, { seconds: 60 });
  if (request !== latest) return;
  const focused = document.activeElement?.id;
  steadily(() => {
    if (ok) show(data, Boolean(file));
    else showRefusal(data.error);
    for (const part of reveal) find(part, HTMLElement).scrollIntoView({ block: "nearest" });
    reveal = [];
  });
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * @param {import("./import_choices.js").Table} table
 * @param {boolean} isFile
 */
function show(table, isFile) {
  const isUnchosen = choices.columns?.length === 0 || table.columns.length === 0;
  if (isUnchosen) say(_("Tick the column or columns that hold the names."), "note");
  else say([table.doubt, table.team_note].filter(Boolean).join(" "), "note");
  if (!choices.encoding) readings = table.readings;
  const parts = choicesFor({ ...table, readings }, choices, isFile, choose);
  if (!isUnchosen) parts.push(namesFor(table.entries, ticks, finish));
  byId("import-preview").replaceChildren(...parts);
}

/** @param {{code: string, message: string}} error */
function showRefusal({ code, message }) {
  say(message, "note bad");
  byId("import-again").hidden = !["no_link", "busy"].includes(code);
  const place = byId("import-preview");
  const menus = [
    choices.team_column && place.querySelector("#import-teams")?.closest("label"),
    choices.encoding && place.querySelector("#import-encoding")?.closest("label"),
  ];
  // A choice that does not fit must leave the way back to one that does.
  place.replaceChildren(...menus.flatMap((menu) => (menu ? [menu] : [])));
}

function finish() {
  find("#import", HTMLFormElement).reset();
  ticks.clear();
  startOver();
}

document.addEventListener("input", (event) => {
  const { target } = event;
  if (!(target instanceof Element && target.matches("#import textarea"))) return;
  if (fileBox().value || !pasteBox().value.trim()) ticks.clear();
  const isPasted = event instanceof InputEvent && event.inputType.startsWith("insertFrom");
  reveal = isPasted ? ANSWER : []; // typing must not scroll the box away
  fileBox().value = "";
  if (!pasteBox().value.trim()) return startOver();
  forget();
  say("");
  outdate(":scope > *");
  typing = setTimeout(preview, TYPING_MS);
});

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof Element && target.matches("#import [type=file]"))) return;
  ticks.clear();
  reveal = ANSWER;
  pasteBox().value = "";
  startOver();
  if (fileBox().files?.length) preview();
});

onClick("#import-again", preview);

// A list can be there before this script is: pasted quickly, or restored by the browser.
if (document.getElementById("import") && (pasteBox().value.trim() || fileBox().value)) {
  // Names in the box may have been typed, with more to come, so the box stays in view.
  reveal = fileBox().value ? ANSWER : [...ANSWER, "#import textarea"];
  preview();
}
