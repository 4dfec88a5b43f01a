import pytest

# A socket that the test speaks through, and timers that it can read.
LISTEN = """async (packets) => {
  const { listen } = await import("/static/shared/socket.js");
  const real = { WebSocket, setTimeout };
  const [heard, waits] = [[], []];
  const socket = { send() {}, close: () => heard.push("closed") };
  window.WebSocket = function () { return socket; };
  window.setTimeout = (job, ms) => void waits.push(ms);
  listen({}, { up: () => heard.push("up"), down: () => heard.push("down") });
  for (const data of packets) socket.onmessage({ data });
  Object.assign(window, real);
  return { heard, wait: waits.at(-1) };
}"""
HANDSHAKE = '0{"sid":"s","pingInterval":7000,"pingTimeout":4000}'


def test_a_silence_may_last_as_long_as_the_handshake_says(visit):
    assert visit("/wall").evaluate(LISTEN, [HANDSHAKE, "40{}", "2"]) == {
        "heard": ["up"],
        "wait": 11_000,
    }


@pytest.mark.parametrize("packet", ["1", "41", '44{"message":"No"}'])
def test_a_packet_that_ends_the_session_starts_another(visit, packet):
    result = visit("/wall").evaluate(LISTEN, [HANDSHAKE, packet])
    assert result["heard"] == ["closed", "down"] and result["wait"] <= 2500
