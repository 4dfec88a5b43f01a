// The host's console. Its buttons work through their attributes; only the import needs more.

import "./actions.js";
import { newKey, send } from "./api.js";
import { byId, find, make, onClick } from "./dom.js";
import { goLive } from "./live.js";
import { toast } from "./notices.js";

const { refresh } = goLive({ hello: { screen: "host" } });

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
    refresh();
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

// The wall gets a window of its own, to drag to the projector.
onClick("a[href='/wall']", (_, click) => {
  if (open("/wall", "wall", "popup,width=1280,height=720")) click.preventDefault();
});
