import { cli, collected, json } from "./support/cli";
import {
  board,
  button,
  chooseFromMenu,
  cursor,
  expect,
  openPuzzle,
  paste,
  test,
  turns,
  upload,
} from "./support/site";

const POND = collected("nurikabe");

for (const target of ["link", "penpa", "json"]) {
  test(`a puzzle that is pasted as ${target} opens`, async ({ page }) => {
    await paste(page, cli(["convert", "-", "--to", target], POND));
    await expect(cursor(page)).toHaveText("r1c1: clue 4");
  });
}

test("a file in another encoding opens with its title", async ({ page }) => {
  const text = `\ufeffgenre = "nurikabe"\r\ntitle = "Étang"\r\ngrid = "2 . ."\r\n`;
  await upload(page, "pond.toml", Buffer.from(text, "utf16le"));
  await expect(page).toHaveTitle(/Étang/);
});

test("a pzprv3 file starts from its marks", async ({ page }) => {
  await upload(page, "pond.txt", "pzprv3\nnurikabe\n1\n4\n2 . # . \n");
  expect(await turns(page)).toEqual(["r1c3 #"]);
});

test("a bare grid opens once its genre is chosen", async ({ page }) => {
  await paste(page, "2 . .\n. . .\n. . 2");
  await expect(page.locator(".remark.error")).toContainText("genre");
  await page.getByText("If it does not name its genre").click();
  await page.getByLabel("Genre").selectOption("Nurikabe");
  await expect(cursor(page)).toHaveText("r1c1: clue 2");
});

test("each puzzle of a list is offered, and a bad one stops no other", async ({ page }) => {
  const links = ["nurikabe/3/1/2h", "nurikabe/3/1/2~", "masyu/3/3/i00"];
  await paste(page, links.map((link) => `https://puzz.link/p?${link}`).join("\n"));
  await expect(page.locator(".rows li")).toHaveCount(3);
  await expect(page.locator(".remark.error")).toHaveCount(1);
  await button(page, "Play").last().click();
  await expect(page).toHaveTitle(/^Masyu/);
  await page.goBack();
  await expect(page.locator(".rows li")).toHaveCount(3);
});

for (const [what, input] of Object.entries({
  "a bad clue": 'genre = "nurikabe"\ngrid = "2 q ."',
  "an unknown genre": 'genre = "nurikabbe"\ngrid = "2 . ."',
  "a cut link": "https://puzz.link/p?nurikabe/5",
  "too large a grid": "https://puzz.link/p?nurikabe/999/999/g",
  "an empty file": "",
  "a picture": Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"),
})) {
  test(`${what} gets the command line's message`, async ({ page }) => {
    await upload(page, "input", input);
    const { verdict, message } = json(["verify", "-"], input);
    expect(verdict).toBe("invalid");
    await expect(page.locator(".remark.error p")).toHaveText(
      String(message).replaceAll("`", "").split("\n"),
    );
  });
}

test("a shared address opens here and in the command line, unless it is damaged", async ({
  page,
}) => {
  await openPuzzle(page, POND);
  await chooseFromMenu(page, "Share this puzzle");
  const link = await page.getByLabel("Text to share").inputValue();
  expect(json(["convert", link, "--to", "json"])).toEqual(
    expect.objectContaining({ title: "Rock Pool" }),
  );
  expect(json(["convert", link, "--to", "json"])).not.toHaveProperty("solution");
  await page.goto(link.slice(0, -9));
  await expect(page.locator(".remark.error")).toContainText("the link is cut short or damaged");
  await page.goto(link);
  await expect(cursor(page)).toHaveText("r1c1: clue 4");
});

for (const [address, message] of Object.entries({
  "#/new/nurikabbe": "did you mean nurikabe?",
  "#/new/nurikabe?size=500": "256",
  "#/new/nurikabe?seed=x": "A seed is a whole number.",
  "#/daily/2026-02-30": "2026-02-30",
  "#/play/%": "damaged",
  "#/nowhere": "cut short",
})) {
  test(`${address} says what is wrong`, async ({ page }) => {
    await page.goto(address);
    await expect(page.locator(".remark.error")).toContainText(message);
  });
}

test("a title and an author stay text", async ({ page }) => {
  const markup = "</title><img src=x onerror=alert(1)><b>&amp;";
  await openPuzzle(
    page,
    `genre = "nurikabe"\ntitle = "${markup}"\nauthor = "${markup}"\ngrid = "2 . . ."`,
  );
  await expect(page.locator(".names p")).toHaveText(`${markup} · by ${markup}`);
  await board(page).click();
  await page.goto("#/games");
  await expect(page.locator(".rows strong")).toHaveText(`Nurikabe: ${markup}`);
});
