// Keeps a page current: refetches its live part when told, or by polling while the socket is down.

import { fetchLive } from "./api.js";
import { setClock } from "./clock.js";
import { byId, find } from "./dom.js";
import { steadily } from "./guard.js";
import { patch } from "./patch.js";
import { listen } from "./socket.js";

const POLL_MS = 2500;
const SLOW_MS = 3000;
const { lang } = document.documentElement;

/** What the server last said about the event, from the live part's `data-` attributes. */
export const facts = () => find("[data-event]", HTMLElement).dataset;

/**
 * @typedef {object} Screen
 * @property {{screen: string, table?: string}} hello
 * @property {() => Record<string, string>} [query] added to the page's own
 * @property {(apply: () => void) => void} [around] wraps each update
 * @property {() => void} [connected]
 * @property {() => void} [linkChanged] draws what depends on whether there is one
 * @property {Record<string, (news: any) => void>} [hears] what is sent whole, with no refetch
 */

/** @param {Screen} screen */
export function goLive(screen) {
  const { hello, query = () => ({}), around = (apply) => apply(), connected, hears } = screen;
  let socketIsUp = false;
  let fetching = false;
  let stale = false;
  let doubt = 0;
  byId("stalled").hidden = true;

  /** Without the socket, only an answer proves that the link is alive. */
  function poll() {
    doubt ||= setTimeout(() => showLink(false), SLOW_MS);
    refresh();
  }

  /** @param {boolean} alive */
  function showLink(alive) {
    clearTimeout(doubt);
    doubt = 0;
    const changed = byId("link").hidden !== alive;
    byId("link").hidden = alive;
    document.body.classList.toggle("offline", !alive);
    if (changed && screen.linkChanged) steadily(screen.linkChanged);
  }

  async function fetchOnce() {
    const params = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(query())) params.set(name, value);
    const got = await fetchLive(location.pathname, params);
    if (!got) {
      showLink(false);
    } else if (got.response.redirected || [401, 403, 404].includes(got.response.status)) {
      location.reload(); // signed out, or the player or table is gone: the whole page explains it
    } else if (![null, lang].includes(got.response.headers.get("Content-Language"))) {
      location.reload(); // the words outside the live part have changed too
    } else {
      showLink(got.response.ok);
      if (!got.response.ok) return;
      const apply = () => {
        const { accent, language } = facts();
        patch(byId("live"), got.text);
        if (language !== facts().language) location.reload(); // for its letters
        if (accent !== facts().accent) {
          byId("look").setAttribute("href", `/look.css?${facts().accent?.slice(1)}`);
        }
        setClock(facts());
      };
      steadily(() => around(apply));
    }
  }

  async function refresh() {
    stale = true;
    if (fetching) return;
    fetching = true;
    try {
      while (stale) {
        stale = false;
        await fetchOnce();
      }
    } finally {
      fetching = false;
    }
  }

  const emit = listen(hello, {
    up() {
      socketIsUp = true;
      refresh(); // a push is delivered at most once, so one may have been missed
      connected?.();
    },
    down() {
      const wasUp = socketIsUp;
      socketIsUp = false;
      if (wasUp) poll();
    },
    hears: { changed: refresh, ...hears },
  });
  setInterval(() => (!socketIsUp || !byId("link").hidden) && poll(), POLL_MS);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  document.addEventListener("written", refresh);
  setClock(facts());
  return { refresh, emit };
}
