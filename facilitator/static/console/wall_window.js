// The wall gets a window of its own, to drag to the projector. So does a player's page.

import { onClick } from "../shared/dom.js";

onClick("a[href='/wall']", (_, click) => {
  if (open("/wall", "wall", "popup,width=1280,height=720")) click.preventDefault();
});
onClick("a[target=phone]", (link, click) => {
  const path = link.getAttribute("href") ?? "";
  if (open(path, "phone", "popup,width=380,height=680")) click.preventDefault();
});
