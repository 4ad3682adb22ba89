// The npm package, installed from its tarball in a folder outside the checkout.

import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { expect, test } from "@playwright/test";
import type * as Quadrille from "quadrille";
import { build, preview } from "vite";

import { GENRES, ROOT, cli, collected, json } from "./support/cli";

const SHARED = resolve(ROOT, "../shared");
const MULTIPLE = "genre = 'nurikabe'\ngrid = '. 2 .'";
const FAILING = [
  MULTIPLE,
  "genre = 'nurikabe'\ngrid = '2 2 .'",
  "genre = 'nurikabe'\ngrid = '2 . .'\nsolution = '. # .'\ncolour = 1",
  "genre = 'lits'\nregions = ['a a a a a']",
  "genre = 'nurikabe'\ngrid = '2 z'",
];

let folder: string;
let q: typeof Quadrille;

function run(command: string, ...args: string[]): string {
  return execFileSync(command, args, {
    cwd: folder,
    encoding: "utf8",
    env: { ...process.env, FORCE_COLOR: "0" },
  });
}

function withoutTimes(results: unknown): unknown {
  return JSON.parse(
    JSON.stringify(results, (key, value: unknown) => (key === "ms" ? undefined : value)),
  );
}

function lines(args: string[], input: string | Buffer): unknown {
  const printed = cli([...args, "--json"], input)
    .trimEnd()
    .split("\n");
  return withoutTimes(printed.map((line) => JSON.parse(line) as unknown));
}

function typeCheck(...files: string[]): void {
  const tsc = resolve(ROOT, "web/node_modules/.bin/tsc");
  expect(() =>
    run(tsc, "--strict", "--module", "node20", "--target", "es2023", ...files),
  ).not.toThrow();
}

test.describe.configure({ mode: "default" });

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "quadrille-"));
  writeFileSync(join(folder, "package.json"), `{"type": "module"}`);
  writeFileSync(join(folder, "entry.js"), `export * from "quadrille";`);
  const tarball = run(resolve(ROOT, "web/package/pack.sh")).trim();
  expect(tarball).toBe(`target/${cli(["--version"]).trim().replace(" ", "-")}.tgz`);
  run("npm", "install", "--offline", "--no-audit", "--no-fund", resolve(ROOT, tarball));
  q = (await import(pathToFileURL(join(folder, "entry.js")).href)) as typeof Quadrille;
  expect(() => q.verify(MULTIPLE)).toThrow(expect.objectContaining({ code: "not-loaded" }));
  await Promise.all([q.init(), q.init()]);
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test("the programs written against past releases compile and run", () => {
  const released = join(import.meta.dirname, "released");
  cpSync(released, folder, { recursive: true });
  typeCheck(...readdirSync(released));
  for (const name of readdirSync(released)) expect(run("node", name.replace(/ts$/, "js"))).toBe("");
});

test("each job gives the command line's JSON, and that fits its type", () => {
  const results: Record<string, unknown[]> = {};
  const same = (type: string, ours: unknown[], args: string[], text: string): void => {
    expect(withoutTimes(ours), `${args.join(" ")}\n${text}`).toEqual(lines(args, text));
    (results[type] ??= []).push(...ours);
  };
  for (const text of [...GENRES.map((genre) => collected(genre)), ...FAILING]) {
    const all = { diagnose: true, redundant: true, rate: true };
    same(
      "VerifyResult",
      q.verify(text, all),
      ["verify", "-", "--diagnose", "--redundant", "--rate"],
      text,
    );
    same("SolveResult", q.solve(text, { count: 5 }), ["solve", "-", "--count", "5"], text);
    same("ExplainResult", q.explain(text), ["explain", "-"], text);
    same("CheckResult", [q.check(text)], ["check", "-"], text);
    same("HintResult", [q.hint(text)], ["hint", "-"], text);
    same("HintResult", [q.hint(text, { nudge: true })], ["hint", "-", "--nudge"], text);
    same("DrawResult", [q.draw(text, { solution: true })], ["show", "-", "--solution"], text);
    for (const to of ["toml", "json", "link"] as const) {
      same(`ConvertResult<"${to}">`, q.convert(text, { to }), ["convert", "-", "--to", to], text);
    }
  }
  same("GenreInfo", q.genres(), ["genres"], "");
  const typed = Object.entries(results).map(
    ([type, all], index) => `export const list${index}: q.${type}[] = ${JSON.stringify(all)};`,
  );
  writeFileSync(
    join(folder, "results.ts"),
    [`import type * as q from "quadrille";`, ...typed].join("\n"),
  );
  typeCheck("results.ts");
});

test("a seed gives the command line's puzzle", () => {
  const made = q.generate("star-battle", { size: "6x6", seed: 3, difficulty: "easy", stars: 1 });
  expect(made).toEqual(
    json("generate star-battle --size 6x6 --seed 3 --difficulty easy --stars 1".split(" ")),
  );
  const draft = "genre = 'masyu'\ngrid = ['? . . .', '. . . .', '. . . .', '. . . .']";
  expect(q.complete(draft, { seed: 2 })).toEqual(json(["complete", "-", "--seed", "2"], draft));
});

test("a text of several puzzles gives a result for each, with their duplicates", () => {
  const line = cli(["convert", "-", "--to", "json"], MULTIPLE);
  const text = `${line}{"genre": 1}\n${line}`;
  expect(withoutTimes(q.verify(text))).toEqual(lines(["verify", "-"], text));
});

test("bad input is an invalid result or a typed error, and the next call works", () => {
  const noise = new Uint8Array(4096).map((_, index) => (index ** 3) >> 3);
  for (const text of [
    "",
    "\ud800",
    "a = " + "[".repeat(1e5),
    '{"a":'.repeat(1e5),
    "x".repeat(5e6),
    noise,
  ]) {
    expect(q.verify(text).map(({ verdict }) => verdict)).toEqual(["invalid"]);
  }
  const loose = q as unknown as Record<string, (...args: unknown[]) => unknown>;
  const cycle: Record<string, unknown> = {};
  cycle.genre = cycle;
  const game = new q.Game(MULTIPLE);
  for (const [code, action] of [
    ...[undefined, null, 5, {}, cycle].map((it) => ["invalid", () => loose.solve?.(it)] as const),
    ...[
      5,
      cycle,
      { timeout: -1 },
      { timeout: Infinity },
      { count: 2 },
      { genre: "x" },
      { stars: 1n },
    ].map((it) => ["invalid", () => loose.verify?.(MULTIPLE, it)] as const),
    ["invalid", () => loose.generate?.(5)],
    ["invalid", () => loose.think?.({})],
    ["invalid", () => loose.convert?.(MULTIPLE, { to: "pdf" })],
    ["invalid", () => q.generate("masyu", { size: "999" })],
    ["invalid", () => new q.Game("nothing")],
    ["invalid", () => game.handle("dance" as "undo")],
    ["failed", () => q.complete("genre = 'nurikabe'\ngrid = ['2 2 .', '. . .', '. . .']")],
    [
      "interrupted",
      () => q.generate("nurikabe", { size: "60", difficulty: "expert", timeout: 0.01 }),
    ],
  ] as const) {
    expect(action, String(action)).toThrow(q.QuadrilleError);
    expect(action, String(action)).toThrow(expect.objectContaining({ code }));
  }
  expect(() => loose.verify?.(MULTIPLE, { rate: "yes" })).toThrow(
    /^invalid type: string "yes", expected a boolean$/,
  );
  expect(game.handle({ key: "select" })).toEqual(["save"]);
  expect(q.verify(MULTIPLE)[0]?.verdict).toBe("multiple");
});

test("the manual's examples compile, and print what they say", () => {
  const manual = readFileSync(resolve(ROOT, "docs/javascript.md"), "utf8");
  const examples = [...manual.matchAll(/^```ts\n(.*?)^```/gms)].map((match) => match[1] ?? "");
  expect(examples.length).toBeGreaterThan(2);
  examples.forEach((code, index) => writeFileSync(join(folder, `example${index}.ts`), code));
  typeCheck(...examples.map((_, index) => `example${index}.ts`));
  examples.forEach((code, index) => {
    const said = [...code.matchAll(/console\.log.*\/\/ (.*)/g)].map((match) => match[1]);
    expect(run("node", `example${index}.js`).trimEnd().split("\n")).toEqual(said);
  });
});

test("it works in a bundler with no settings", async ({ page }) => {
  const script = `import { init, verify } from "quadrille"; await init();
    document.title = verify(${JSON.stringify(MULTIPLE)})[0].verdict;`;
  writeFileSync(join(folder, "index.html"), `<script type="module">${script}</script>`);
  const options = { root: folder, configFile: false, logLevel: "error" } as const;
  await build(options);
  const server = await preview({ ...options, preview: { host: "127.0.0.1", port: 0 } });
  await page.goto(server.resolvedUrls?.local[0] ?? "");
  await expect(page).toHaveTitle("multiple");
  await server.close();
});

for (const part of ["corpus/spoiled", "inputs", "inbox"]) {
  test(`it gives the command line's results on ${part}`, () => {
    test.skip(!existsSync(SHARED), "needs ../shared");
    test.slow();
    const files = readdirSync(join(SHARED, part), { withFileTypes: true, recursive: true }).filter(
      (it) => it.isFile(),
    );
    expect(files.length).toBeGreaterThan(0);
    for (const path of files.map(({ parentPath, name }) => join(parentPath, name))) {
      const ours = withoutTimes(q.verify(readFileSync(path), { name: path }));
      expect(ours, path).toEqual(lines(["verify", path], ""));
    }
  });
}
