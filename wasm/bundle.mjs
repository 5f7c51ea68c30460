// Bundles the TypeScript sources with the Emscripten glue of one build.
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const sources = fileURLToPath(new URL("src", import.meta.url));

function linkTo(buildFolder, platform) {
  const platformFile = join(sources, "platform", platform === "node" ? "node.ts" : "web.ts");
  return {
    name: "playproof",
    setup(bundler) {
      bundler.onResolve({ filter: /^#platform$/ }, () => ({ path: platformFile }));
      bundler.onResolve({ filter: /^glue:/ }, ({ path }) => ({
        path: `${path.slice("glue:".length)}.js`,
        namespace: "glue",
      }));
      bundler.onLoad({ filter: /./, namespace: "glue" }, async ({ path }) => ({
        contents: await readFile(join(buildFolder, "wasm", path)),
      }));
    },
  };
}

/** `entry` is relative to src/. `buildFolder` is the root of an Emscripten build. The other options are esbuild's. */
export function bundle(entry, buildFolder, { platform, ...options }) {
  return build({
    entryPoints: [resolve(sources, entry)],
    bundle: true,
    format: "esm",
    platform,
    target: "es2022",
    minify: true,
    lineLimit: 160,
    plugins: [linkTo(buildFolder, platform)],
    ...options,
  });
}
