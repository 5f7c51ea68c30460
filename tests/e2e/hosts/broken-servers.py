"""Ports on which no SSH server answers, and a holder of dpkg's lock. It returns once they are ready."""

import fcntl
import os
import socket


def main() -> None:
    # Once its queue is full, the kernel drops what is sent to it, as a firewall would.
    deaf = socket.create_server(("127.0.0.1", 2201), backlog=0)
    filler = socket.create_connection(deaf.getsockname())
    mute = socket.create_server(("127.0.0.1", 2202))
    rude = socket.create_server(("127.0.0.1", 2203))
    ready, say_ready = os.pipe()
    if os.fork():
        os.close(say_ready)
        os.read(ready, 1)
        return
    with filler, mute, open("/var/lib/dpkg/lock-frontend", "w") as lock:
        fcntl.lockf(lock, fcntl.LOCK_EX)
        os.close(say_ready)
        while True:
            rude.accept()[0].close()


main()
