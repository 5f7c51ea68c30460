// What `cmake --install` gives, after the tree was moved.
import assert from "node:assert/strict";
import { appendFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { folder, root, writeFiles } from "../e2e/support/cli.mjs";
import { assertDemoResult, buildProject, copyOf, installAndMove, run, samples, version } from "./support.mjs";

const prefix = installAndMove();
const cli = join(prefix, "bin/playproof");
const data = join(prefix, "share/playproof");
const installed = readdirSync(prefix, { recursive: true }).map((name) => join(prefix, name));
const PKG_CONFIG_PATH = installed.find((path) => basename(path) === "pkgconfig");
const manual = samples("cpp.md");

/** Configures a project that only looks for the package, and gives CMake's output. */
function findPackage(lines, { options = [], status = 0 } = {}) {
  const project = folder({ "CMakeLists.txt": `cmake_minimum_required(VERSION 3.21)\nproject(user CXX)\n${lines}\n` });
  return run(["cmake", "-S", ".", "-B", "build", `-DCMAKE_PREFIX_PATH=${prefix}`, ...options], {
    cwd: project,
    status,
  });
}

test("no package file names the checkout or the first prefix, and the notices are there", () => {
  const packageFiles = installed.filter((path) => /\.(cmake|pc)$/.test(path));
  assert.ok(packageFiles.length >= 6);
  for (const path of packageFiles) {
    const text = readFileSync(path, "utf8");
    assert.ok(!text.includes(root) && !text.includes("/first"), path);
  }
  for (const name of ["LICENSE", "THIRD_PARTY_NOTICES.md"])
    assert.ok(existsSync(join(prefix, "share/doc/playproof", name)));
});

test("the command line reads the catalog of its own tree", () => {
  const own = installAndMove();
  writeFiles(own, { "share/playproof/catalog.yml": "operations: {only_here: {result: null}}\n" });
  const names = (program) =>
    JSON.parse(run([program, "list", "--json"], { cwd: folder() })).operations.map((o) => o.name);

  assert.deepEqual(names(join(own, "bin/playproof")), ["only_here"]);
  assert.ok(names(cli).includes("host_capabilities"));
});

test("the command line runs a playbook with the callback of its own tree", () => {
  const demo = copyOf("examples/demo");
  const callback = installed.find((path) => path.endsWith("plugins/callback/stream.py"));
  appendFileSync(callback, `\nopen(${JSON.stringify(join(demo, "loaded"))}, "w").close()\n`);

  run([cli, "run", "machine_facts", "-o", "result.json", "--", "-i", "inventory.ini"], { cwd: demo, status: 1 });

  assert.ok(existsSync(join(demo, "loaded")));
  assertDemoResult(JSON.parse(readFileSync(join(demo, "result.json"))));
  run([cli, "verify", "result.json"], { cwd: demo });
});

test("the samples of docs/cpp.md build through find_package and print what it says", () => {
  const build = buildProject(folder(manual), [`-DCMAKE_PREFIX_PATH=${prefix}`, "-DCMAKE_CXX_COMPILER=g++"]);

  assert.equal(run([join(build, "check")]), manual["check.out"]);
  assert.equal(run([join(build, "launch")], { cwd: copyOf("examples/demo") }), manual["launch.out"]);
  assert.doesNotMatch(run(["readelf", "--dynamic", join(build, "check")]), /curl/);
});

test("the library finds the data of its own tree, also from a shared object", () => {
  const build = buildProject(
    folder({
      "plugin.cpp": `#include <playproof/native.hpp>
        std::string data() { return playproof::launch({}, {}) ? "" : playproof::bundled_folder(); }`,
      "main.cpp": "#include <iostream>\nstd::string data();\nint main() { std::cout << data(); }",
      "CMakeLists.txt": `cmake_minimum_required(VERSION 3.21)
        project(user CXX)
        find_package(playproof REQUIRED COMPONENTS native)
        add_library(plugin SHARED plugin.cpp)
        target_link_libraries(plugin PRIVATE playproof::native)
        add_executable(main main.cpp)
        target_link_libraries(main PRIVATE plugin)`,
    }),
    [`-DCMAKE_PREFIX_PATH=${prefix}`],
  );
  assert.equal(run([join(build, "main")]), data);
  assert.ok(existsSync(join(prefix, "libexec/playproof/playproof-keep")));
});

test("only the AWX client needs libcurl, and nothing needs nlohmann_json or CLI11", () => {
  const options = ["CURL", "nlohmann_json", "CLI11"].map((name) => `-DCMAKE_DISABLE_FIND_PACKAGE_${name}=ON`);
  const report = 'message(STATUS "data in ${playproof_DATA_DIR}.")';

  const output = findPackage(`find_package(playproof ${version} EXACT REQUIRED COMPONENTS core native)\n${report}`, {
    options,
  });
  assert.ok(output.includes(`data in ${data}.`), output);
  findPackage("find_package(playproof REQUIRED COMPONENTS awx)", { options, status: 1 });
});

test("another major version is refused", () => {
  findPackage(`find_package(playproof ${Number.parseInt(version, 10) + 1} REQUIRED)`, { status: 1 });
});

test("pkg-config builds the manual's sample, and the compatibility program with clang", () => {
  const work = folder(manual);
  const options = { cwd: work, env: { PKG_CONFIG_PATH } };
  assert.equal(run(["pkg-config", "--modversion", "playproof"], options), `${version}\n`);

  // make splits the flags as a shell would, so the space in the prefix survives.
  run(["make", "launch"], options);
  assert.equal(run([join(work, "launch")], { cwd: copyOf("examples/demo") }), manual["launch.out"]);

  writeFiles(work, {
    "core.mk":
      "compat: $(SOURCE)\n\tclang++ -std=c++20 -Wall -Wextra -Werror $< -o $@ $(shell pkg-config --cflags --libs playproof-core)\n",
  });
  run(["make", "-f", "core.mk", `SOURCE=${join(root, "tests/compat/core_api.cpp")}`], options);
  assert.match(run([join(work, "compat")]), /^\d+ checks hold\n$/);
});

test("the AWX client links through find_package and through pkg-config", () => {
  const work = folder({
    "main.cpp": `#include <playproof/awx.hpp>
      int main() {
        playproof::Importer importer(playproof::ImportOptions{});
        return playproof::fetch_awx_job({}, {}, importer).diagnostics().at(0).code == "awx_settings" ? 0 : 1;
      }`,
    "CMakeLists.txt": `cmake_minimum_required(VERSION 3.21)
      project(user CXX)
      find_package(playproof REQUIRED COMPONENTS awx)
      add_executable(main main.cpp)
      target_link_libraries(main PRIVATE playproof::awx)`,
    Makefile: manual.Makefile.replaceAll("playproof)", "playproof-awx)"),
  });

  run([join(buildProject(work, [`-DCMAKE_PREFIX_PATH=${prefix}`]), "main")]);
  run(["make", "main"], { cwd: work, env: { PKG_CONFIG_PATH } });
  run([join(work, "main")]);
});

test("every public header compiles on its own, and playproof.hpp has all of the core's", () => {
  const headers = readdirSync(join(prefix, "include/playproof"), { recursive: true }).filter((name) =>
    name.endsWith(".hpp"),
  );
  const sources = Object.fromEntries(headers.map((name) => [`${name}.cpp`, `#include <playproof/${name}>\n`]));
  const flags = ["-std=c++20", "-Wall", "-Wextra", "-Werror", `-I${join(prefix, "include")}`];
  const cwd = folder(sources);
  run(["g++", ...flags, "-fsyntax-only", ...Object.keys(sources)], { cwd });

  const included = run(["g++", ...flags, "-M", "playproof.hpp.cpp"], { cwd });
  assert.doesNotMatch(included, /nlohmann|yaml-cpp|mbedtls|curl/);
  for (const name of readdirSync(join(root, "core/include/playproof")))
    assert.ok(included.includes(`playproof/${name}`), name);
});
