// The little of Socket.IO that a listening screen needs, over a WebSocket.

const HANDSHAKE_MS = 7500;
// Engine.IO's close, and Socket.IO's disconnect and connect error.
const FAREWELL = /^(1|41|44)/;
const REFUSED_RETRY_MS = 5000;

/**
 * Connects, and reconnects for ever.
 * @param {object} hello
 * @param {{up: () => void, down: () => void, hears: Record<string, (news: any) => void>}} on
 * @returns {(name: string, value: unknown) => void} sends an event, if connected
 */
export function listen(hello, on) {
  /** @type {WebSocket | null} */
  let joined = null;

  function open() {
    const origin = location.origin.replace("http", "ws");
    try {
      attend(new WebSocket(`${origin}/socket.io/?EIO=4&transport=websocket`));
    } catch {
      // Safari throws when it forbids a socket. The page polls for as long as there is none.
      setTimeout(open, REFUSED_RETRY_MS);
    }
  }

  /** @param {WebSocket} socket */
  function attend(socket) {
    let longestSilence = HANDSHAKE_MS;
    let watchdog = setTimeout(drop, longestSilence);

    function drop() {
      clearTimeout(watchdog);
      socket.onmessage = socket.onclose = joined = null;
      socket.close();
      on.down();
      // Spread out, so that a room of phones does not come back in the same instant.
      setTimeout(open, 500 + Math.random() * 2000);
    }

    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      if (data.startsWith("0")) {
        const { pingInterval, pingTimeout } = JSON.parse(data.slice(1));
        longestSilence = pingInterval + pingTimeout;
        socket.send(`40${JSON.stringify(hello)}`);
      }
      clearTimeout(watchdog);
      watchdog = setTimeout(drop, longestSilence);
      if (FAREWELL.test(data)) drop();
      else if (data === "2") socket.send("3");
      else if (data.startsWith("42")) {
        const [name, news] = JSON.parse(data.slice(2));
        on.hears[name]?.(news);
      } else if (data.startsWith("40")) {
        joined = socket;
        on.up();
      }
    };
  }

  open();
  return (name, value) => joined?.send(`42${JSON.stringify([name, value])}`);
}
