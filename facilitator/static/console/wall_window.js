// The wall gets a window of its own, to drag to the projector.

import { onClick } from "../shared/dom.js";

onClick("a[href='/wall']", (_, click) => {
  if (open("/wall", "wall", "popup,width=1280,height=720")) click.preventDefault();
});
