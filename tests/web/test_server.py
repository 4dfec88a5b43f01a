import socket
import time

import psutil

HANDSHAKE = (
    "GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: party.test\r\n"
    "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: c2FtcGxlIHNhbXBsZSAxMg==\r\n"
    "Sec-WebSocket-Extensions: permessage-deflate\r\n\r\n"
)


def test_phones_that_vanish_do_not_keep_their_sockets(served):
    def connections():
        return sum(bool(c.raddr) for c in psutil.Process(served.process.pid).net_connections())

    phones = [socket.create_connection(("127.0.0.1", served.port)) for _ in range(10)]
    for phone in phones:
        phone.sendall(HANDSHAKE.encode())
        reply = phone.recv(4096)
        assert reply.startswith(b"HTTP/1.1 101") and b"deflate" not in reply
    assert connections() >= 10
    for _ in range(80):
        if not connections():
            break
        time.sleep(0.5)
    assert connections() == 0
    for phone in phones:
        phone.close()
