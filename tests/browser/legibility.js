// Lists every piece of text on the wall that is too small, clipped, or on top of something else.
async () => {
  await document.fonts.ready;
  for (const animation of document.getAnimations()) {
    try {
      animation.finish();
    } catch {
      animation.cancel();
    }
  }
  const faults = [];
  const pieces = [];
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const isInside = (box, frame) =>
    box.left > frame.left - 1.5 && box.right < frame.right + 1.5 &&
    box.top > frame.top - 1.5 && box.bottom < frame.bottom + 1.5;
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const [owner, text] = [node.parentElement, node.data.trim()];
    if (!text || !isShown(owner)) continue;
    const size = Number.parseFloat(getComputedStyle(owner).fontSize);
    if (size < innerHeight * 0.022) faults.push(`small: ${text}`);
    const range = document.createRange();
    range.selectNodeContents(node);
    const number = owner.closest(".who")?.parentElement.querySelectorAll(".who small, .number") ?? [];
    const mayBeCut = owner.tagName === "BDI" && [...number].some(isShown);
    const frames = [document.documentElement, owner.closest(".scene"), owner.closest("bdi"),
      owner.closest(".player, .announcement, section, .how li, .tables li, .plinth, .names p, .chip")];
    for (const line of range.getClientRects()) {
      // Only the height of the capitals: a line's own box has empty room above and below.
      const middle = (line.top + line.bottom) / 2;
      const box = { left: line.left, right: line.right, top: middle - size * 0.36, bottom: middle + size * 0.36 };
      if (mayBeCut) {
        const seen = owner.getBoundingClientRect();
        box.right = Math.min(box.right, seen.right);
        if (middle > seen.bottom) continue;
      }
      if (!frames.every((frame) => !frame || isInside(box, frame.getBoundingClientRect()))) {
        faults.push(`clipped: ${text}`);
      }
      pieces.push({ box, text, node });
    }
  }
  for (const node of [...document.querySelectorAll(".qr, .face, img")].filter(isShown)) {
    const box = node.getBoundingClientRect();
    const text = node.getAttribute("class");
    if (!isInside(box, node.closest(".scene, .strip").getBoundingClientRect())) faults.push(`clipped: ${text}`);
    pieces.push({ box, text, node });
  }
  for (const [place, one] of pieces.entries()) {
    for (const other of pieces.slice(place + 1).filter(({ node }) => node !== one.node)) {
      const across = Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left);
      const down = Math.min(one.box.bottom, other.box.bottom) - Math.max(one.box.top, other.box.top);
      if (across > 1.5 && down > 1.5) faults.push(`overlap: ${one.text} / ${other.text}`);
    }
  }
  return [...new Set(faults)];
};
