// Previews a guest list, and adds it.

import { newKey, send } from "../api.js";
import { byId, find, make } from "../dom.js";
import { toast } from "../notices.js";

/** @param {HTMLFormElement} form */
async function preview(form) {
  const pasted = find("textarea", HTMLTextAreaElement, form).value;
  const list = find("[type=file]", HTMLInputElement, form).files?.[0] ?? new Blob([pasted]);
  const column = encodeURIComponent(find("[name=column]", HTMLInputElement, form).value.trim());
  const call = `POST /api/guests?column=${column}`;
  const place = byId("import-preview");
  place.replaceChildren(make("p", "quiet", "Reading the list…"));
  const { ok, data } = await send(`${call}&preview`, list, { seconds: 60 });
  if (!ok) return place.replaceChildren(make("p", "note bad", data.error.message));

  const key = newKey();
  const add = make(
    "button",
    "primary",
    `Add ${data.added} ${data.added === 1 ? "guest" : "guests"}`,
  );
  add.onclick = async () => {
    const reply = await send(call, list, { key, seconds: 60 });
    if (!reply.ok) return toast(reply.data.error.message, "bad");
    toast(`Added ${reply.data.added} from the guest list.`, "good");
    form.reset();
    place.replaceChildren();
    document.dispatchEvent(new Event("written"));
  };
  /** @type {{name: string}[]} */
  const guests = data.guests;
  const names = make("ul", "chips scrolls", ...guests.map(({ name }) => make("li", "", name)));
  names.tabIndex = 0;
  const summary = `${data.added} new, ${data.already_here} already here. How it was read: ${data.source}.`;
  place.replaceChildren(make("p", "", summary), ...(data.added ? [names, add] : []));
}

document.addEventListener("submit", (submit) => {
  if (submit.target instanceof HTMLFormElement && submit.target.id === "import") {
    submit.preventDefault();
    preview(submit.target);
  }
});
