// Builds the dashboard from the package in dist/: the hosted site into web/dist/, the page that
// `playproof report --format html` fills into dist/report.html, and that of `playproof serve` into dist/served.html.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const root = fileURLToPath(new URL(".", import.meta.url));

/** One script, with the worker and its WebAssembly inside, and one style sheet. */
async function bundle(entry) {
  const { output } = await build({
    root,
    configFile: false,
    logLevel: "warn",
    build: {
      write: false,
      assetsInlineLimit: () => true,
      cssCodeSplit: false,
      modulePreload: false,
      chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
      rollupOptions: {
        input: join(root, entry),
        output: { format: "iife" },
        // Vite's loader of chunks mentions it, although this bundle has none to load.
        transform: { define: { "import.meta": "{}" } },
      },
    },
  });
  const script = output.find(({ type }) => type === "chunk").code.replace(/<(?=\/script|script|!--)/gi, "\\x3C");
  return { script, style: output.find(({ fileName }) => fileName.endsWith(".css")).source };
}

const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** `connect` is what the page may fetch. Its WebAssembly is a `data:` URL. */
function pageOf({ script, style }, { connect, head = "", body }) {
  const policy =
    `default-src 'none'; script-src ${hashOf(script)} 'wasm-unsafe-eval'; style-src ${hashOf(style)}; ` +
    `worker-src blob:; connect-src ${connect}; img-src data:; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>playproof</title>${head}
<style>${style}</style>
</head>
<body>
${body}
<script>${script}</script>
</body>
</html>
`;
}

const report = {
  connect: "data:",
  body: `<noscript>This page verifies its results in the browser, which needs JavaScript. Save it and open it from disk.</noscript>
<!--playproof:documents-->`,
};

const served = {
  connect: "'self' data:",
  head: `
<meta name="referrer" content="no-referrer">
<link rel="icon" href="data:image/svg+xml;base64,${readFileSync(join(root, "src/icon.svg"), "base64")}">`,
  body: "<noscript>This page verifies runs in the browser, which needs JavaScript.</noscript>",
};

await build({ root, logLevel: "warn" });
writeFileSync(join(root, "../dist/report.html"), pageOf(await bundle("src/report.ts"), report));
writeFileSync(join(root, "../dist/served.html"), pageOf(await bundle("src/served.ts"), served));
