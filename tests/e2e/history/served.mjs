// A server of the test's own, on a free port of the loopback interface.
import { once } from "node:events";
import { connect } from "node:net";
import { binary, start } from "../support/cli.mjs";

export const tokenFor = (place, name, role) => place.run(["token", "add", name, "--role", role]).stdout.trim();

/** Serves a `history()` until the test `t` ends. `within` is a command to put before it. */
export async function serve(t, place, args = [], { within = [], listen = "127.0.0.1:0" } = {}) {
  const [program, ...words] = [...within, binary, "serve", "--listen", listen, ...args];
  const { child, done } = start(words, { program, cwd: place.cwd, env: place.env });
  const stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return done;
  };
  t.after(() => stop("SIGKILL"));
  const failed = done.then(({ stderr }) => Promise.reject(new Error(`the server ended: ${stderr}`)));
  const [link] = await Promise.race([once(child.stdout, "data"), failed]);
  const [url, firstToken] = link.trim().split("#token=");
  const ask = (path, token, { headers, ...options } = {}) =>
    fetch(url + path, { ...options, headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers } });
  const post = (body, token, headers) => ask("api/v1/runs", token, { method: "POST", body, headers });
  return { url, firstToken, child, ask, post, stop };
}

/** Opens a connection and sends `bytes`. `closed` resolves to all that the server sent. */
export async function raw(url, bytes = "") {
  const socket = connect(Number(new URL(url).port), "127.0.0.1");
  let received = "";
  socket.on("data", (piece) => {
    received += piece;
  });
  socket.on("error", () => {});
  const closed = new Promise((resolve) => socket.on("close", () => resolve(received)));
  await once(socket, "connect");
  socket.write(bytes);
  return { socket, closed };
}
