// A seat at a Letter Jam table: spelling with cards, and working out one's own.

import "../shared/actions.js";
import { send } from "../shared/api.js";
import { all, byId, find, make, onClick } from "../shared/dom.js";
import { fitText } from "../shared/fit.js";
import { once } from "../shared/guard.js";
import { facts, goLive } from "../shared/live.js";
import { ask, clearTrouble, openDialog, toast } from "../shared/notices.js";
import { _ } from "../shared/wording.js";
import { write } from "../shared/writes.js";

const WILD = "*";
const table = `/api/jam/tables/${facts().table}`;
const wild = find("#wild-letter", HTMLSelectElement);
const guessing = byId("guess");

/** @type {string[]} the cards tapped so far, in order */
let spelled = [];
let composing = facts().compose;
let justAnnounced = false;

goLive({
  hello: { screen: "jam", table: facts().table },
  around(apply) {
    const { stage, round, clues } = facts();
    apply();
    fitText();
    draw();
    // The cards stay from round to round, so someone who is spelling is left where they are.
    const newRound = round !== facts().round && !spelled.length;
    const given =
      clues !== facts().clues && !spelled.length && document.querySelector(".notepad .clues li");
    if (stage !== facts().stage || (newRound && !given)) scrollTo(0, 0);
    else if (given) given.scrollIntoView({ block: "nearest" });
    showMyClue();
  },
});

/** @param {string} id */
const card = (id) => all("[data-card]").find((found) => found.dataset.card === id);

/** @param {string} id */
const face = (id) => (id === WILD ? wild.value || WILD : (card(id)?.dataset.face ?? ""));

function draw() {
  const { compose, length } = facts();
  if (compose !== composing) [composing, spelled] = [compose, []];
  if (!spelled.every((id) => card(id))) {
    spelled = [];
    toast(_("A card in your word is no longer there. Start again."), "bad");
  }
  byId("composer").hidden = !compose || (compose === "propose" && !spelled.length);
  byId("spelled").replaceChildren(
    ...spelled.map((id) => make("span", id === WILD ? "tile wild" : "tile", face(id))),
  );
  byId("wild-choice").hidden = !spelled.includes(WILD);
  byId("suggest").hidden = compose !== "pass-word";
  // Only a clue may use a card twice.
  for (const tile of all("[data-card]")) {
    tile.classList.toggle(
      "used",
      compose !== "propose" && spelled.includes(tile.dataset.card ?? ""),
    );
  }
  const labels = {
    "pass-word": _("Pass it left"),
    propose: _("Announce"),
    "final-word": _("Lay it out"),
  };
  const shortest = compose === "propose" ? 2 : Number(length);
  byId("finish").textContent = labels[/** @type {"propose"} */ (compose)] ?? "";
  byId("finish").toggleAttribute("disabled", spelled.length < shortest);
}

/** Its buttons are below the cards, and may arrive before or after the answer to Announce. */
function showMyClue() {
  const clue = document.getElementById("my-clue");
  if (!justAnnounced || !clue || spelled.length) return;
  justAnnounced = false;
  clue.scrollIntoView({ block: "nearest" });
}

/** @param {object} made */
async function move(made) {
  let reply = await write(`POST ${table}/moves`, made);
  if (reply.data.error?.code === "unknown_word") {
    if (!(await ask(reply.data.error.message, _("Use it"), _("Think again")))) return false;
    reply = await write(`POST ${table}/moves`, { ...made, confirm: true });
  }
  if (reply.ok) clearTrouble();
  else toast(reply.data.error.message, "bad");
  return reply.ok;
}

onClick("[data-card]", (tile) => {
  const id = tile.dataset.card ?? "";
  const full = composing === "pass-word" && spelled.length === Number(facts().length);
  if (composing !== "propose" && spelled.includes(id))
    spelled = spelled.filter((other) => other !== id);
  else if (!full) spelled.push(id);
  clearTrouble();
  draw();
});

onClick("#backspace", () => {
  spelled.pop();
  draw();
});

wild.addEventListener("change", () => {
  clearTrouble();
  draw();
});

// A patch leaves an element's style alone.
onClick(".tip .dismiss", (button) => button.parentElement?.style.setProperty("display", "none"));

onClick("#suggest", async () => {
  const { ok, data } = await send(`GET ${table}/suggestion`);
  if (!ok) return toast(data.error.message, "bad");
  spelled = [];
  for (const letter of data.word) {
    const hand = all("[data-card]").map((tile) => tile.dataset.card ?? "");
    spelled.push(hand.find((id) => face(id) === letter && !spelled.includes(id)) ?? "");
  }
  draw();
});

onClick("#finish", (button) => once(button, finishWord));

async function finishWord() {
  if (spelled.includes(WILD) && !wild.value) {
    wild.focus();
    return toast(_("Choose the letter that the wild stands for."), "bad");
  }
  const word = spelled.map(face).join("");
  const name = composing;
  if (await move({ move: name, cards: spelled, wild: wild.value, word })) {
    spelled = [];
    wild.value = "";
    draw();
    justAnnounced = name === "propose";
    if (justAnnounced) showMyClue();
    else scrollTo(0, 0);
  }
}

onClick("[data-guess]", async (tile) => {
  const { guess, mark, note, can = "" } = tile.dataset;
  byId("guess-title").textContent = _("Your card {number}", { number: mark });
  for (const choice of all("[name=letter]", guessing)) {
    if (choice instanceof HTMLInputElement) choice.checked = choice.value === note;
  }
  for (const button of all("[data-needs]", guessing)) {
    button.hidden = !(button.dataset.needs ?? "").split(" ").every((need) => can.includes(need));
  }
  const [name, draws] = (await openDialog("guess")).split(" ");
  const letter = new FormData(find("form", HTMLFormElement, guessing)).get("letter");
  if (name === "erase") move({ move: "note", card: guess, letter: "" });
  else if (name) move({ move: name, card: guess, letter, draw: Boolean(draws) });
});

draw();
