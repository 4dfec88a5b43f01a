// Opening a backup, or an event from another laptop.

import { send } from "../shared/api.js";
import { leaveFor } from "../shared/guard.js";
import { ask, toast } from "../shared/notices.js";
import { _ } from "../shared/wording.js";
import { write } from "../shared/writes.js";

document.addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.id === "event-file")) return;
  const file = target.files?.[0];
  if (!file) return;
  toast(_("Reading the file…"), "waiting");
  const { ok, data } = await send("POST /api/events/files", file, { seconds: 120 });
  target.value = ""; // so that choosing the same file again counts as a change
  if (!ok) return toast(data.error.message, "bad");
  const { title } = data;
  toast(
    data.open ? _("That event is already open.") : _("“{title}” is in the list.", { title }),
    "good",
  );
  const question = _("Put “{title}” on every screen? The open event is kept.", { title });
  if (data.open || !(await ask(question + target.dataset.leaving, _("Open"), _("Not now")))) return;
  const opened = await write("POST /api/events/open", { file: data.file }, { seconds: 120 });
  if (opened.ok) await leaveFor("/host");
  else toast(opened.data.error.message, "bad");
});
