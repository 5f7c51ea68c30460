// Builds the dashboard from the package in dist/: the hosted site into web/dist/, and the page that
// `playproof report --format html` fills into dist/report.html.
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const root = fileURLToPath(new URL(".", import.meta.url));

/** One script, with the worker and its WebAssembly inside, and one style sheet. */
async function bundleReport() {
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
        input: join(root, "src/report.ts"),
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

function reportPage({ script, style }) {
  const policy =
    `default-src 'none'; script-src ${hashOf(script)} 'wasm-unsafe-eval'; style-src ${hashOf(style)}; ` +
    "worker-src blob:; connect-src data:; img-src data:; base-uri 'none'; form-action 'none'";
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>playproof</title>
<style>${style}</style>
</head>
<body>
<noscript>This page verifies its results in the browser, which needs JavaScript. Save it and open it from disk.</noscript>
<!--playproof:documents-->
<script>${script}</script>
</body>
</html>
`;
}

await build({ root, logLevel: "warn" });
writeFileSync(join(root, "../dist/report.html"), reportPage(await bundleReport()));
