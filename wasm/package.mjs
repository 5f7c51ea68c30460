// Writes dist/, which is the npm package, from an Emscripten build: node wasm/package.mjs [BUILD_FOLDER]
import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { bundle } from "./bundle.mjs";

const root = dirname(dirname(fileURLToPath(import.meta.url)));
const buildFolder = resolve(process.argv[2] ?? join(root, "build/wasm"));
const dist = join(root, "dist");
const types = join(dist, "types");

function writeScripts() {
  const commonJs = {
    format: "cjs",
    define: { "import.meta.url": "scriptUrl" },
    banner: { js: '"use strict";const scriptUrl=require("node:url").pathToFileURL(__filename);' },
  };
  const library = (entry, suffix) => [
    bundle(entry, buildFolder, { platform: "browser", outfile: join(dist, `playproof${suffix}.js`) }),
    bundle(entry, buildFolder, { platform: "node", outfile: join(dist, `node${suffix}.js`) }),
    bundle(entry, buildFolder, { platform: "node", outfile: join(dist, `node${suffix}.cjs`), ...commonJs }),
  ];
  return Promise.all([
    ...library("index.ts", ""),
    ...library("verify.ts", "-verify"),
    bundle("cli/main.ts", buildFolder, { platform: "node", outfile: join(dist, "cli.js") }),
  ]);
}

/** `playproof/schemas`: what `playproof schema types` writes for the bundled catalog. */
function writeBundledSchemas() {
  const source = join(dist, "schemas.ts");
  execFileSync(process.execPath, [join(dist, "cli.js"), "schema", "types", join(root, "catalog.yml"), "-o", source]);
  buildSync({ entryPoints: [source], format: "esm", outfile: join(dist, "schemas.js") });
  buildSync({ entryPoints: [source], format: "cjs", outfile: join(dist, "schemas.cjs") });
  emitDeclarations("--ignoreConfig", source);
  rmSync(source);
}

function emitDeclarations(...input) {
  const emit = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--outDir", types];
  execFileSync(join(root, "node_modules/.bin/tsc"), [...input, ...emit], { stdio: ["ignore", 2, 2] });
}

function writeDeclarations() {
  emitDeclarations("--project", join(root, "wasm"));
  for (const internal of ["cli", "engine", "platform"]) rmSync(join(types, internal), { recursive: true });
}

/** TypeScript takes the module format of a declaration file from the nearest package.json. */
function copyDeclarationsForCommonJs() {
  cpSync(types, join(dist, "types-cjs"), { recursive: true });
  writeFileSync(join(dist, "types-cjs/package.json"), '{ "type": "commonjs" }\n');
}

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
for (const name of ["playproof.wasm", "playproof-verify.wasm", "playproof-cli.wasm"]) {
  copyFileSync(join(buildFolder, "wasm", name), join(dist, name));
}
await writeScripts();
writeDeclarations();
writeBundledSchemas();
copyDeclarationsForCommonJs();
// The page of `playproof report --format html` imports the package, so it comes last.
execFileSync(process.execPath, [join(root, "web/build.mjs")], { stdio: ["ignore", 2, 2] });
