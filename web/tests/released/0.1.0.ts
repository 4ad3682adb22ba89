// A user's program, written against the first release of the package. Never edit it: it must compile
// and run with every later one.
/* eslint-disable @typescript-eslint/no-unnecessary-type-annotations -- it uses the types by name */

import * as q from "quadrille";

function expect(found: unknown, wanted: unknown): void {
  if (found !== wanted) throw new Error(`${String(found)} is not ${String(wanted)}`);
}

await q.init();
const pond: q.Source = "genre = 'nurikabe'\ngrid = '2 . .'";
const reading = { name: "a.txt", genre: "nurikabe", encoding: "utf-8", timeout: 30 };

const solved: q.SolveResult[] = q.solve(new TextEncoder().encode(". 2 ."), {
  ...reading,
  count: 9,
});
expect(solved[0]?.count, 2);
const wanted: q.VerifyOptions = { diagnose: true, diagnoseTimeout: 5, redundant: true, rate: true };
const verified: q.VerifyResult[] = q.verify(pond, wanted);
expect(verified[0]?.solution, ". . #");
const steps: q.Step[] | undefined = q.explain(pond, { rate: false })[0]?.steps;
expect(typeof steps?.[0]?.text, "string");
expect(q.convert(pond, { to: "toml" })[0]?.toml?.includes("2 . ."), true);
expect(q.check(pond, { attempt: "r1c3 #" }).status, "solved");
expect(q.hint(pond, { attempt: "r1c2 #", nudge: true }).status, "mistakes");
const picture: q.DrawOptions = { solution: true, svg: true, coordinates: true, mono: true };
expect(q.draw(pond, picture).svg?.startsWith("<svg"), true);
expect(q.verify("nothing")[0]?.verdict, "invalid");

const made: q.Puzzle[] = [
  q.generate("masyu", { seed: 1, size: "6x6", difficulty: "easy", symmetry: "none", rate: true }),
  q.generate("heyawacky", { size: "5x5", rooms: "rectangles" }),
  q.generate("star-battle", { size: "6x6", stars: 1 }),
  q.generate("snail", { size: "5x5", digits: 3 }),
  q.generate("ondulo", { daily: "2026-03-14", paper: true }),
  q.complete({ genre: "slitherlink", grid: ". . .\n. . .\n. . ." }, { seed: 1, exact: false }),
];
for (const puzzle of made) expect(q.verify(puzzle)[0]?.verdict, "unique");
expect(q.genres().find((it: q.GenreInfo) => it.genre === "lits")?.name, "LITS");

let code: q.ErrorCode | undefined;
try {
  q.generate("nothing");
} catch (error) {
  if (error instanceof q.QuadrilleError) code = error.code;
}
expect(code, "invalid");

const game = new q.Game(pond, { practice: true });
const effects: q.Effect[] = [...game.firstEffects, ...game.handle("hint")];
for (const effect of effects) {
  if (typeof effect === "object")
    game.handle({ "task-done": q.think(effect.think, { timeout: 9 }) });
}
const inputs: q.GameInput[] = ["cancel", { play: ["r1c3 #"] }, "undo", "redo"];
for (const input of inputs) game.handle(input);
const view: q.GameView = new q.Game(game.save()).view();
expect([view.is_solved, view.size.cols, view.svg.startsWith("<svg")].join(), "true,3,true");
expect(game.rules().length > 0, true);
game.free();
