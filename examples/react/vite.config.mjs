// The page and the server share an origin through this proxy, so the server needs no CORS rules.
export default {
  server: { proxy: { "/operations": process.env.PLAYPROOF_SERVER ?? "http://127.0.0.1:8080" } },
};
