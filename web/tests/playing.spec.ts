import { collected, json, solvingMoves } from "./support/cli";
import { Finger, Keyboard, Mouse, centre } from "./support/players";
import {
  PHONE,
  board,
  button,
  chooseFromMenu,
  cursor,
  ending,
  expect,
  openPuzzle,
  test,
  turns,
} from "./support/site";

const POND = collected("nurikabe");
const LARGE = `genre = "nurikabe"\ngrid = """\n${"9".padEnd(71, " .")}\n${`${".".padEnd(71, " .")}\n`.repeat(19)}"""`;

test("a drag paints as one turn, and the second button or the switch marks empties", async ({
  page,
}) => {
  await openPuzzle(page, POND);
  const mouse = new Mouse(page);
  await mouse.drag(centre("r2c1"), centre("r2c3"));
  mouse.button = "right";
  await mouse.tap("r1c2");
  mouse.button = "left";
  await button(page, "Empty").click();
  await mouse.tap("r1c3");
  expect(await turns(page)).toEqual(["r2c1 #; r2c2 #; r2c3 #", "r1c2 x", "r1c3 x"]);
  await button(page, "Undo").click();
  await page.keyboard.press("Control+z");
  await button(page, "Redo").click();
  expect(await turns(page)).toEqual(["r2c1 #; r2c2 #; r2c3 #", "r1c2 x"]);
});

test("candidates are noted, shown and taken away", async ({ page }) => {
  await openPuzzle(page, `genre = "fillomino"\ngrid = ". . . 4"`);
  await button(page, "Candidate").click();
  for (const digit of ["1", "4", "2", "1"]) await button(page, digit).click();
  await button(page, "Rule out").click();
  await button(page, "3").click();
  await expect(cursor(page)).toHaveText("r1c1: maybe 2 4, not 3");
  await button(page, "Write").click();
  await button(page, "4").click();
  await expect(cursor(page)).toHaveText("r1c1: 4");
});

test("a branch survives a reload, and is dropped or kept", async ({ page }) => {
  await openPuzzle(page, POND);
  const mouse = new Mouse(page);
  await mouse.tap("r2c1");
  await button(page, "Branch").click();
  await mouse.play(["r1c2 #", "r1c3 #"]);
  await expect(cursor(page)).toContainText("in the branch");
  await page.reload();
  await button(page, "Drop").click();
  expect(await turns(page)).toEqual(["r2c1 #"]);
  await button(page, "Branch").click();
  await mouse.tap("r4c1");
  await button(page, "Keep").click();
  await expect(cursor(page)).toHaveText("r4c1: shaded");
});

test("broken rules can be hidden for good, and what is unfinished is no fault", async ({
  page,
}) => {
  await openPuzzle(page, POND);
  const faults = board(page).locator('[stroke*="--board-fault"]');
  await chooseFromMenu(page, "What is still to do?");
  await expect(page.getByRole("region", { name: "Hint" })).toContainText("Still to do");
  await expect(faults).toHaveCount(0);
  await new Mouse(page).drag(centre("r1c4"), centre("r1c5"), centre("r2c5"), centre("r2c4"));
  await expect(faults).toHaveCount(4);
  await chooseFromMenu(page, "Show broken rules");
  await page.reload();
  await expect(board(page)).toBeVisible();
  await expect(faults).toHaveCount(0);
});

test("hints come in grades, with mistakes first", async ({ page }) => {
  await openPuzzle(page, POND);
  const hint = page.getByRole("region", { name: "Hint" });
  const outlines = (name: string) => board(page).locator(`[stroke*="--board-${name}"]`);
  await new Mouse(page).tap("r1c2");
  await button(page, "Hint").click();
  await expect(hint).toContainText("There is 1 mistake");
  await expect(outlines("fault")).toHaveCount(0);
  await button(page, "Show where").click();
  await expect(hint).toContainText("The mark at r1c2 is wrong.");
  await button(page, "Undo").click();

  const step = json(["hint", "-"], POND).step as { text: string; nudge: string; moves: string[] };
  await button(page, "Hint").click();
  await expect(hint).toContainText("No mistakes so far.");
  await button(page, "Name the technique").click();
  await expect(hint).toContainText("Between islands.");
  await expect(outlines("reason")).toHaveCount(0);
  await button(page, "Show the place").click();
  await expect(hint).toContainText(step.nudge);
  await expect(outlines("reason")).not.toHaveCount(0);
  await expect(outlines("conclusion")).toHaveCount(0);
  await button(page, "Show the reason").click();
  await expect(hint).toContainText(step.text);
  await expect(outlines("conclusion")).not.toHaveCount(0);
  await button(page, "Make the move").click();
  expect(await turns(page)).toEqual([step.moves.join("; ")]);
});

test("the walk through the solution has the command line's steps, and leaves the game alone", async ({
  page,
}) => {
  await openPuzzle(page, POND);
  await new Mouse(page).tap("r1c2");
  await chooseFromMenu(page, "Walk through the solution");
  for (const { text } of json(["explain", "-"], POND).steps as { text: string }[]) {
    await button(page, "Next").click();
    await expect(page.locator(".step p")).toHaveText(text);
  }
  await expect(button(page, "Next")).toBeDisabled();
  await page.goBack();
  expect(await turns(page)).toEqual(["r1c2 #"]);
});

test("the timer pauses, hides, stops at the end and is saved", async ({ page }) => {
  await page.clock.install();
  await openPuzzle(page, POND);
  const [first = "", ...rest] = solvingMoves(POND);
  await new Mouse(page).play([first]);
  await page.clock.fastForward("05:00");
  await button(page, /^5:\d\d, pause$/).click();
  await expect(board(page)).toBeHidden();
  await page.clock.fastForward("10:00");
  await page.reload();
  await expect(button(page, /^5:\d\d, pause$/)).toBeVisible();
  await new Mouse(page).play(rest);
  await page.clock.fastForward("10:00");
  await expect(ending(page)).toContainText(/Your time is [56]:/);
  await chooseFromMenu(page, "Show the timer");
  await expect(ending(page)).not.toContainText("Your time");
});

test("a genre's page makes a puzzle, and the back button retraces the way", async ({ page }) => {
  await page.goto("");
  await page.getByRole("link", { name: "Masyu", exact: true }).click();
  const techniques = json(["techniques", "masyu"]).techniques as { title: string }[];
  await expect(page.locator("article:has(svg) h3")).toContainText(techniques.map((it) => it.title));
  await expect(page.locator(".collection a")).toHaveCount(6);
  await button(page, "6×6").click();
  await button(page, "medium").click();
  await button(page, "New puzzle").click();
  await expect(page).toHaveTitle(/^Masyu: medium 6x6, seed \d+/);
  expect(json(["explain", page.url()]).difficulty).toBe("medium");
  await page.goBack();
  await expect(button(page, "6×6")).toHaveAttribute("aria-pressed", "true");
  await page.goBack();
  await expect(page.getByRole("link", { name: "Masyu", exact: true })).toBeInViewport();
});

test("a slow puzzle shows its progress and can be cancelled", async ({ page }) => {
  await page.goto("#/new/nurikabe?size=64x64&level=expert&seed=1");
  await expect(page.getByText(/^draft \d+, /)).toBeVisible();
  const [closed] = page.workers().map((worker) => worker.waitForEvent("close"));
  await button(page, "Cancel").click();
  expect(await closed).toBeDefined();
  await expect(page.getByRole("heading", { name: "Nurikabe" })).toBeVisible();
});

test("a zoomed board follows the keyboard's cursor", async ({ page }) => {
  await openPuzzle(page, LARGE);
  const keyboard = new Keyboard(page);
  await keyboard.type("+", "+", "+");
  await keyboard.goTo(centre("r20c36"));
  await expect(board(page)).not.toBeInViewport({ ratio: 0.5 });
  await expect(board(page).locator('[stroke*="--board-cursor"]')).toBeInViewport({ ratio: 1 });
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("two fingers zoom and pan without drawing, and one still draws", async ({ page }) => {
    await openPuzzle(page, LARGE);
    const finger = new Finger(page);
    const [at = { x: 0, y: 0 }] = await finger.pixels([centre("r10c18")]);
    const before = await board(page).boundingBox();
    const pair = (half: number, shift = 0) =>
      [-half, half].map((dx) => ({ x: at.x + dx + shift, y: at.y }));
    await finger.touch([pair(20), pair(40), pair(60), pair(60, -40)]);
    expect((await board(page).boundingBox())?.width).toBeCloseTo(3 * (before?.width ?? 0), -1);
    await finger.stroke([{ x: at.x - 40, y: at.y }]);
    expect(await turns(page)).toEqual(["r10c18 #"]);
  });
});

test("the help has the rules, and gives the keys back to the board", async ({ page }) => {
  await openPuzzle(page, collected("star-battle"));
  await page.keyboard.press("?");
  await button(page, "Close").click();
  await button(page, "Rules and keys").click();
  await expect(page.getByRole("dialog")).toContainText("Two stars never touch");
  await new Keyboard(page).type("Escape", "ArrowRight", "Space");
  expect(await turns(page)).toEqual(["r1c2 *"]);
});
