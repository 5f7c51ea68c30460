// Writes what follows from base/codes.yml, and checks that sources take their codes from it:
// node scripts/lib/codes.mjs [--fix]
import { dirname } from "node:path";
import { parse } from "yaml";
import { fail, filesMatching, generate, lineAt, markdownTable, read } from "./sources.mjs";

const tablePath = "base/codes.yml";
const groups = Object.entries(parse(read(tablePath)));
const codes = groups.flatMap(([, group]) => Object.keys(group.codes));
const origin = `Written from ${tablePath} by \`scripts/lint --fix --only codes\`.`;

/** Codes that are also JSON keys or flags. As literals, they count only where a code is expected. */
const ordinaryWords = ["cancelled", "check_mode", "not_started"];

function writeHeaders() {
  const paths = groups.map(([name]) => `base/codes/${name}.hpp`);
  for (const [index, [, group]] of groups.entries()) {
    const constants = Object.keys(group.codes).map((code) => `inline constexpr char ${code}[] = "${code}";\n`);
    const body = `namespace playproof::codes {\n\n${constants.join("")}\n}  // namespace playproof::codes\n`;
    if (group.cpp !== false) generate(paths[index], `// ${origin}\n#pragma once\n\n${body}`);
  }
  for (const path of filesMatching(/^base\/codes\//)) if (!paths.includes(path)) fail(path, "is no group's header.");
}

function writeUnion() {
  const members = codes.toSorted().map((code) => `\n  | "${code}"`);
  const comment = "/** The codes that this version gives. A stored result may hold others. */";
  generate("wasm/src/types/codes.ts", `// ${origin}\n\n${comment}\nexport type DiagnosticCode =${members.join("")};\n`);
}

function writeManual() {
  const sections = groups.map(([, group]) => {
    const rows = Object.entries(group.codes).map(([code, cells]) => [`\`${code}\``, ...cells]);
    return `\n## ${group.title}\n\n${markdownTable(["Code", "Meaning", "Remedy"], rows)}`;
  });
  const opening =
    "Programs branch on a diagnostic's `code`, which never changes. Its `help` is for people and names the particulars.\n" +
    "A later version may add codes. In TypeScript these are the type `DiagnosticCode`.\n";
  generate("docs/diagnostics.md", `<!-- ${origin} -->\n# Diagnostic codes\n\n${opening}${sections.join("")}`);
}

/** The text with its comments blanked. */
const withoutComments = (text) =>
  text.replace(/'(?:\\.|[^'\\\n])'|"(?:\\.|[^"\\\n])*"|(\/\/.*|\/\*[\s\S]*?\*\/)/g, (all, comment) =>
    comment ? all.replace(/./g, " ") : all,
  );

/** Matches what stands before a code: a member or comparison, or a call up to its parameter named `code`. */
function leadsToCode(own, neighbours) {
  const argument = String.raw`(?:"(?:\\.|[^"\\])*"|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)|[^,;()"])*,\s*`;
  const parameter =
    /(\w+)(?: = \[&?\])?\(([^()]*?)(?:(?:string_view|const char\*) code\b|\bcode: (?:string|DiagnosticCode)\b)/g;
  const hidden = ([, name]) => own.includes(`${name} = [`);
  const calls = [
    ...own.matchAll(parameter),
    ...[...neighbours.matchAll(parameter)].filter((found) => !hidden(found)),
  ].map(([, name, earlier]) => String.raw`\b${name}\(\s*(?:${argument}){${earlier.split(",").length - 1}}`);
  return new RegExp(`(?:${[String.raw`\bcode(?::|\s*[=!]=*)\s*`, ...new Set(calls)].join("|")})$`);
}

function checkSources() {
  // Public headers spell the values of enumerations, and give no diagnostic.
  const exempt = /^(base\/codes|core\/include)\/|\/types\/codes\.ts$/;
  const sources = filesMatching(/^(base|core|native|wasm|web\/src)\/.*\.([ch]pp|tsx?)$/)
    .filter((path) => !exempt.test(path))
    .map((path) => ({ path, cpp: path.endsWith("pp"), text: withoutComments(read(path)) }));
  const unused = new Set(codes);
  for (const { path, cpp, text } of sources) {
    const near = (other) => other.cpp === cpp && (!cpp || dirname(other.path) === dirname(path));
    const expectsCode = leadsToCode(
      text,
      sources
        .filter(near)
        .map((other) => other.text)
        .join(""),
    );
    for (const [, code] of text.matchAll(/\bcodes::(\w+)/g)) unused.delete(code);
    for (const { 1: word, index } of text.matchAll(/"([a-z][a-z0-9_]*)"/g)) {
      const place = () => `${path}:${lineAt(text, index)}:${index - text.lastIndexOf("\n", index)}`;
      const expected = expectsCode.test(text.slice(Math.max(0, index - 400), index));
      if (!codes.includes(word)) {
        if (expected) fail(place(), `"${word}" is not in ${tablePath}.`);
      } else if (!cpp) {
        // In TypeScript a literal is the constant, and DiagnosticCode is its type.
        unused.delete(word);
      } else if (expected || !ordinaryWords.includes(word)) {
        unused.delete(word);
        fail(place(), `write codes::${word} in place of the literal.`);
      }
    }
  }
  for (const code of unused) fail(tablePath, `nothing gives ${code}.`);
}

for (const [index, code] of codes.entries())
  if (codes.indexOf(code) < index) fail(tablePath, `${code} is there twice.`);
writeHeaders();
writeUnion();
writeManual();
checkSources();
