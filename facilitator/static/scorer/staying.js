// Without the laptop the page cannot load again, so leaving it would stop the scoring.

import { survivesReload } from "./sending/outbox.js";

const WOBBLE = 6; // pixels that a tap may move: fewer than start a scroll
let touchedAt = 0;

addEventListener("beforeunload", (leaving) => {
  if (document.body.classList.contains("offline") || !survivesReload()) leaving.preventDefault();
});

/**
 * @param {EventTarget | null} target
 * @returns {boolean} whether it is in something that a downward drag would scroll back
 */
const isScrolled = (target) =>
  target instanceof Element && (target.scrollTop > 0 || isScrolled(target.parentElement));

// iOS has no `beforeunload`, and before 16 no `overscroll-behavior`, so the pull that reloads is
// stopped by hand. At all times, since a dead link takes some seconds to show.
addEventListener("touchstart", ({ touches }) => {
  touchedAt = touches[0].clientY;
});
addEventListener(
  "touchmove",
  (drag) => {
    const isPull = drag.touches.length === 1 && drag.touches[0].clientY - touchedAt > WOBBLE;
    const isZoomedPan = Boolean(window.visualViewport?.offsetTop);
    if (isPull && drag.cancelable && !isZoomedPan && !isScrolled(drag.target))
      drag.preventDefault();
  },
  { passive: false },
);
