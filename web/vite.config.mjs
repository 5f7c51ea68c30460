// The hosted site. `npx vite web` serves it for development.
import { defineConfig } from "vite";

const policy =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src 'self'; " +
  "style-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'";

const contentSecurityPolicy = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${policy}" />\n    <title>`),
};

export default defineConfig({
  base: "./",
  plugins: [contentSecurityPolicy],
  build: { assetsInlineLimit: 0, modulePreload: false },
});
