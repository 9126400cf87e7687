// Makes the text of the site's licences.txt. Paths are relative to the repository's root.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PYSCRIPT = "node_modules/@pyscript/core/dist";
// The parts of PyScript that runtime.mjs leaves out.
const UNSHIPPED = /^(?:codemirror|xterm|toml-|zip-|index-|storage\.)/;
// The terms and their appendix, which licences/apache-2.0.txt gives once for all.
const APACHE = /^\s*Apache License\s+Version 2\.0.*?within third-party archives\.\s*\n/s;

const read = (...path) => readFileSync(join(...path), "utf8").replaceAll("\r\n", "\n");
const packageOf = (path) => path.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? [];

/** PyScript comes already bundled, so only its source maps say what is in it. */
const pyscriptSources = () =>
  readdirSync(PYSCRIPT)
    .filter((file) => file.endsWith(".js.map") && !UNSHIPPED.test(file))
    .flatMap((file) => JSON.parse(read(PYSCRIPT, file)).sources);

function packageSection(name) {
  const folder = join("node_modules", name);
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  const { license } = JSON.parse(read(folder, "package.json"));
  if (!file || !license) throw new Error(`${name} lacks a licence. Write licences/${name}.txt.`);
  const text = read(folder, file)
    .replace(APACHE, 'The Apache License is in the section "Apache License 2.0".\n\n')
    .replace(/^\n+/, "");
  return `${name} (${license.replace("APACHE", "Apache")})\n\n${text}`;
}

/** `inputs` are the paths that esbuild bundled into the site and its service worker. */
export function licences(inputs) {
  const packages = new Set([PYSCRIPT, ...pyscriptSources(), ...inputs].flatMap(packageOf));
  const sections = [
    `Understory (MIT)\n\n${read("LICENSE")}`,
    ...[...packages]
      .filter((name) => !existsSync(`licences/${name}.txt`))
      .sort()
      .map(packageSection),
    ...readdirSync("licences")
      .filter((file) => file.endsWith(".txt"))
      .sort()
      .map((file) => read("licences", file)),
  ];
  return sections.map((section) => `${section.trimEnd()}\n`).join(`\n${"=".repeat(78)}\n`);
}
