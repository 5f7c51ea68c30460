// A project that has playproof's source in a folder of its own.
import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, root } from "../e2e/support/cli.mjs";
import { buildProject, run, samples } from "./support.mjs";

/** The manual's project, with a copy of playproof that has no tests, WebAssembly or npm package. */
function project() {
  const manual = samples("cpp.md");
  const lists = manual["CMakeLists.txt"].replace(/find_package\(playproof.*\)\n/, manual["subdirectory.cmake"]);
  assert.match(lists, /add_subdirectory/);
  const path = folder({ ...manual, "CMakeLists.txt": lists });
  for (const name of ["CMakeLists.txt", "VERSION", "base", "catalog.yml", "cmake", "core", "native", "schemas"]) {
    cpSync(join(root, name), join(path, "third_party/playproof", name), { recursive: true });
  }
  return { path, manual };
}

const without = (...packages) => packages.map((name) => `-DCMAKE_DISABLE_FIND_PACKAGE_${name}=ON`);

test("the core builds with clang, without libcurl, CLI11 or GoogleTest, and adds no tests or install rules", () => {
  const { path, manual } = project();
  const lists = join(path, "CMakeLists.txt");
  run(["sed", "-i", "/launch/d", lists]);

  // Lets ccache keep these objects from one temporary folder to the next.
  process.env.CCACHE_BASEDIR = path;
  const build = buildProject(path, ["-DCMAKE_CXX_COMPILER=clang++", ...without("CURL", "CLI11", "GTest")]);

  assert.equal(run([join(build, "check")]), manual["check.out"]);
  assert.ok(!existsSync(join(build, "CPackConfig.cmake")));
  const prefix = folder();
  run(["cmake", "--install", build, "--prefix", prefix]);
  assert.deepEqual(readdirSync(prefix), []);
});

test("with libcurl and CLI11 the native library is there, and only what is linked would be built", () => {
  const { path } = project();
  run(["cmake", "-S", ".", "-B", "build", "-G", "Ninja", ...without("GTest")], { cwd: path });

  const commands = run(["ninja", "-C", "build", "-t", "commands", "all"], { cwd: path });

  assert.match(commands, /libplayproof_native\.a/);
  assert.doesNotMatch(commands, /playproof\.dir|\bnode\b|em\+\+|-DNDEBUG/);
});
