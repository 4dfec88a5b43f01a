"""Reads a page in the pseudo-language, for text that is still English or does not fit."""

import re

from tests.support import pseudo

# Hidden text too, and what a press or a screen reader would bring out.
_ALL_TEXT = """() => {
  const said = [document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    const kept = "script, noscript, code, [translate=no]:not([id])";
    if (!parentElement.closest(kept)) said.push(data);
  }
  const names = ["aria-label", "placeholder", "title", "alt", "label", "data-confirm", "data-yes",
    "data-done", "data-slow"];
  for (const element of document.body.querySelectorAll("*:not([translate=no])")) {
    said.push(...names.map((name) => element.getAttribute(name)?.replace(/{[\\w ]+}/g, "") ?? ""));
  }
  return said.join("\\n");
}"""
# What a browser's own translation would rewrite.
_TRANSLATABLE = """() => {
  const said = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: owner, data } = walker.currentNode;
    if (owner.translate && !owner.closest("script, textarea, code"))
      said.push([data.trim(), owner.localName, owner.matches(".tile, .tile *, [data-type]")]);
  }
  return said;
}"""
# A name may be cut short, and a list may scroll. Our own words must be whole.
_CLIPPED = """() => {
  const faults = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: owner, data } = walker.currentNode;
    if (!/[àéîöü]/i.test(data) || !owner.checkVisibility({ visibilityProperty: true })) continue;
    if (owner.closest("bdi, option, textarea, .unseen")) continue;
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    const text = range.getBoundingClientRect();
    const slack = parseFloat(getComputedStyle(owner).fontSize) * 0.4;
    let [across, down] = [true, true];
    for (let frame = owner; frame && text.width; frame = frame.parentElement) {
      const { overflowX, overflowY, position } = getComputedStyle(frame);
      across &&= !["auto", "scroll"].includes(overflowX);
      down &&= !["auto", "scroll"].includes(overflowY);
      const isEdge = frame.matches("button, .button, .card, dialog, nav a");
      const box = frame.getBoundingClientRect();
      const wide = text.left < box.left - 1.5 || text.right > box.right + 1.5;
      const tall = text.top < box.top - slack || text.bottom > box.bottom + slack;
      const cuts = isEdge || overflowX !== "visible";
      if ((cuts || frame === document.body) && across && wide) faults.push(data.trim());
      if (cuts && down && tall) faults.push(data.trim());
      if (position === "fixed") break;
    }
  }
  return [...new Set(faults)];
}"""


def faults(page, *given, kept):
    """`given` is what the event was told. Of that, `kept` are its names and words."""
    page.evaluate("document.fonts.ready")
    english = dict.fromkeys(pseudo.untranslated(page.evaluate(_ALL_TEXT), *given))
    found = [f"English: {word}" for word in english]
    found += [f"clipped: {text}" for text in page.evaluate(_CLIPPED)]
    pattern = re.compile(rf"\b({'|'.join(map(re.escape, kept))})\b")
    for text, tag, is_letter in page.evaluate(_TRANSLATABLE):
        if pattern.search(text) or (is_letter and text.isalpha()):
            found.append(f"open to a browser's translation: <{tag}> {text}")
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        found.append("wider than the screen")
    return [f"{page.url.split('/', 3)[3]}: {fault}" for fault in found]
