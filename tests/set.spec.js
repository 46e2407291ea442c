import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { Board, entries, SOLUTION } from "./support/board.js";
import { expect, openFigure, output, PHONE, test } from "./support/test.js";

async function openEditor(page, fragment = "") {
  await page.goto(`set/${fragment}`);
  await openFigure(page, "set", { unfold: false });
  return new Board(page);
}

const button = (page, name) => page.getByRole("button", { name, exact: true });

const draft = (page, title) => page.locator(".items li").filter({ hasText: title });

const expectVerdict = (page, verdict) => expect(output(page, "solutions")).toHaveText(verdict);

async function load(page, puzzle) {
  await button(page, "File").click();
  await page.getByLabel("Puzzle as JSON").fill(JSON.stringify(puzzle));
  await button(page, "Load").click();
}

/** Madrigal's solution as givens, less the cells named. */
const givensWithout = (...names) =>
  Object.fromEntries(
    entries(SOLUTION)
      .filter(([name]) => !names.includes(name))
      .map(([name, digit]) => [name, Number(digit)]),
  );

test.describe("on a phone", () => {
  test.use(PHONE);

  test("each edit by taps is answered with none, one or several", async ({ page }) => {
    const board = await openEditor(page);
    await expectVerdict(page, "One solution");
    await expect(board.cell("r10c9")).toHaveText("");
    await button(page, "Show it").tap();
    await expect(board.cell("r10c9")).toHaveText("7");

    await board.tap("r10c9", "Erase");
    await expectVerdict(page, "Several solutions");
    await expect(board.status).toContainText(/differ in \d+ cells.*1 digit is forced/);
    await expect(board.cell("r6c6")).toHaveText("2");
    await expect(board.cell("r10c9")).toHaveText("");

    await board.tap("r10c9", "1", "r11c9", "2");
    await expectVerdict(page, "No solution");
    await expect(board.broken).toHaveCount(2);

    await board.tap("Undo", "Undo", "r10c9", "Multi", "r11c9", "Cage");
    await page.getByLabel("Sum", { exact: true }).fill("18");
    await button(page, "Draw the cage").tap();
    await expect(page.getByRole("dialog")).toContainText("cannot sum to 18");
    await page.getByLabel("Sum", { exact: true }).fill("11");
    await button(page, "Draw the cage").tap();
    await expectVerdict(page, "One solution");
  });
});

test("a puzzle is set by keyboard, and is there with its history after a reload", async ({
  page,
}) => {
  const board = await openEditor(page);
  await button(page, "Start from nothing").click();
  await page.getByLabel("Size").selectOption("10");
  await board.cell("r1c1").focus();
  await board.press("b", "ArrowRight", "Shift+ArrowRight", "Enter");
  await expect(page.getByLabel("Sum", { exact: true })).toBeFocused();
  await board.press("3", "Enter");
  await expect(board.cell("r1c3")).toBeFocused();
  await board.press("ArrowLeft", "1");
  await expect(board.status).toContainText("1 digit is forced");
  await expect(board.cell("r1c3")).toHaveText("2");

  await page.reload();
  await expect(board.cell("r1c3")).toHaveText("2");
  await board.key("Undo").click();
  await expect(board.status).toContainText("No digit is forced");
});

test("a size that would cut off a clue is refused, and the menu goes back", async ({ page }) => {
  await openEditor(page);
  await page.getByLabel("Size").selectOption("10");
  await expect(page.getByText("r11c9 is off the 10×10 grid")).toBeVisible();
  await expect(page.getByLabel("Size")).toHaveValue("11");
});

test("JSON goes out and comes back, and a bad description is refused by name", async ({ page }) => {
  const board = await openEditor(page);
  await load(page, { size: 11, forbidden_neighbours: ["knight"] });
  await expect(page.getByRole("dialog")).toContainText("unknown rule “knight”");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download").click(),
  ]);
  const buffer = readFileSync(await download.path());
  expect(JSON.parse(buffer).cages).toEqual([{ cells: ["r10c9", "r11c9"], sum: 11 }]);
  await button(page, "Close").click();

  await load(page, { size: 14, empty: ["r14c14"] });
  await expect(board.cell("r14c14")).toBeVisible();
  await button(page, "File").click();
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "m.json", mimeType: "application/json", buffer });
  await expectVerdict(page, "One solution");
  await expect(page.getByLabel("Author")).toHaveValue("Fafrd");
});

test("a link plays the puzzle with its own breaks and win, and its names stay text", async ({
  page,
}) => {
  const board = await openEditor(page);
  const title = '<img src=x onerror="alert(1)">';
  const givens = givensWithout("r1c3");
  await load(page, {
    title,
    author: "<b>A</b>",
    size: 11,
    givens,
    forbidden_neighbours: ["sum10"],
  });
  await expectVerdict(page, "One solution");
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("The link holds the solution");
  const pad = page.getByRole("link", { name: "Open in SudokuPad" });
  await expect(pad).toHaveAttribute("href", /^https:\/\/sudokupad\.app\/fpuzzlesN4Ig/);
  await page.getByRole("link", { name: "Play it", exact: true }).click();

  await expect(board.root).toContainText(`${title}, by <b>A</b>.`);
  await board.cell("r1c3").click();
  await board.press("4");
  await expect(board.status).toContainText("10");
  await board.key("More").click();
  await button(page, "Find the first mistake").click();
  await expect(board.status).toContainText("the first mistake is move 1");
  await board.cell("r1c3").click();
  await board.press("8");
  await expect(board.status).toContainText("Solved");

  await page.goBack();
  await expect(page.getByLabel("Title")).toHaveValue(title);
});

test("a puzzle's embed plays with its own cage and neighbour rule", async ({ page }) => {
  const board = await openEditor(page);
  const cages = [{ cells: ["r1c1", "r1c2"], sum: 12 }];
  await load(page, { title: "Round", size: 10, cages, forbidden_neighbours: ["sum10"] });
  await expect(page.getByLabel("Title")).toHaveValue("Round");
  await button(page, "Share").click();
  const embed = page.getByRole("dialog").getByRole("button", { name: "Embed", exact: true });
  await page.goto(`embed/#${await embed.getAttribute("data-embed")}`);

  await expect(board.root).toContainText("The two digits in the cage sum to 12.");
  await expect(board.grid.getByRole("gridcell")).toHaveCount(100);
  await board.write({ r5c5: 3, r5c6: 4 });
  await expect(board.status).toContainText("No rule is broken");
  await board.press("7");
  await expect(board.status).toContainText("3 and 7 sum to 10");
  await board.write({ r1c1: 1 });
  await expect(board.status).toContainText("can no longer sum to 12");
});

test("a damaged link or save is named, and the save is kept aside", async ({ page }) => {
  const board = await openEditor(page, "#share=AAAA");
  await expect(board.status).toContainText("This link");
  await page.getByLabel("Title").fill("Mine");
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.endsWith("set/draft"));
    localStorage.setItem(key, "damaged");
  });
  await page.reload();
  await expect(board.status).toContainText("could not be read");
  await page.getByLabel("Title").fill("Another");
  expect(await page.evaluate(() => Object.values(localStorage))).toContain("damaged");
});

test("a draft from a newer version of the site is never written over", async ({ page }) => {
  const newer = JSON.stringify({ version: 2, steps: [] });
  const board = await openEditor(page);
  await page.getByLabel("Title").fill("Mine");
  await page.evaluate((newer) => {
    const key = Object.keys(localStorage).find((key) => key.endsWith("set/draft"));
    localStorage.setItem(key, newer);
  }, newer);
  await page.reload();
  await page.getByLabel("Title").fill("Another");
  await expect(board.status).toContainText("a newer version of this site");
  const saves = await page.evaluate(() => Object.entries(localStorage));
  expect(saves.filter(([key]) => key.includes("set/draft")).map(([, text]) => text)).toEqual([
    newer,
  ]);
});

test("with storage full, editing goes on and the setter is told", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const board = await openEditor(page);
  await button(page, "Start from nothing").click();
  await page.getByLabel("Title").fill("Held");
  await expectVerdict(page, "Several solutions");
  await expect(board.status).toContainText("Not saved");
  await button(page, "Start from Madrigal").click();
  await button(page, "Drafts").click();
  await button(draft(page, "Held"), "Open").click();
  await expect(page.getByLabel("Title")).toHaveValue("Held");
  await expect(board.status).toContainText("Not saved");
});

test("each way to start a puzzle leaves the others in the list, and a deletion is undone", async ({
  page,
}) => {
  await openEditor(page);
  const title = page.getByLabel("Title");
  await title.fill("One");
  await expect(page).toHaveURL(/#draft=first$/);
  await button(page, "Start from Madrigal").click();
  await button(page, "Start from nothing").click();
  await button(page, "Undo").click();
  await page.reload();
  await expect(title).toHaveValue("");
  await load(page, { title: "Two", size: 9 });
  await button(page, "Share").click();
  await page.getByRole("link", { name: "Play it", exact: true }).click();
  await page.getByRole("button", { name: "Edit a copy" }).click();
  await title.fill("Three");

  await button(page, "Drafts").click();
  await expect(page.locator(".items strong")).toHaveText(["One", "Two", "Three"]);
  await expect(page.getByRole("dialog").getByRole("link")).toHaveAttribute("href", /\/saved\/$/);
  await button(draft(page, "Three"), "Delete").dblclick();
  await expect(title).toHaveValue("Two");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await button(draft(page, "Three"), "Undo").click();
  await expect(title).toHaveValue("Three");
  await button(draft(page, "Two"), "Delete").click();
  await button(draft(page, "One"), "Open").click();
  await expect(title).toHaveValue("One");
  await page.goBack();
  await expect(title).toHaveValue("Three");
  await button(page, "Drafts").click();
  await expect(page.locator(".items strong")).toHaveText(["One", "Three"]);
});

test("each tab keeps its own draft, and a new tab opens the one last edited", async ({
  page,
  context,
}) => {
  const board = await openEditor(page, "#draft=gone");
  await expect(board.status).toContainText("That draft was deleted, or made in another browser");
  await page.getByLabel("Title").fill("One");
  const other = await context.newPage();
  await openEditor(other);
  await expect(other).toHaveURL(page.url());
  await page.getByLabel("Title").pressSequentially(" more");
  await expect(other.getByLabel("Title")).toHaveValue("One more");
  await expect(new Board(other).status).not.toContainText("another way");

  await button(other, "Start from nothing").click();
  await other.getByLabel("Title").fill("Two");
  await page.reload();
  await expect(page.getByLabel("Title")).toHaveValue("One more");
  await page.goto("set/#method");
  await page.reload();
  await openFigure(page, "set", { unfold: false });
  await expect(page.getByLabel("Title")).toHaveValue("One more");
  await page.goto("about:blank");
  await openEditor(page);
  await expect(page.getByLabel("Title")).toHaveValue("Two");
});

test("what is typed outlasts a reload without leaving its field, and a name is one step", async ({
  page,
}) => {
  const board = await openEditor(page, "#new=9");
  const [title, author] = [page.getByLabel("Title"), page.getByLabel("Author")];
  await title.pressSequentially("Rond");
  await board.press("ArrowLeft", "ArrowLeft", "u", "u", "Backspace");
  await author.pressSequentially("Ann");
  await page.reload();
  await expect(author).toHaveValue("Ann");
  await board.key("Undo").click();
  await expect(author).toHaveValue("");
  await expect(title).toHaveValue("Round");
  await board.key("Undo").click();
  await expect(title).toHaveValue("");

  const json = page.getByLabel("Puzzle as JSON");
  await button(page, "File").click();
  await json.fill('{"size": 1');
  await page.reload();
  await button(page, "File").click();
  await expect(json).toHaveValue('{"size": 1');
  await button(page, "Revert").click();
  await expect(json).toHaveValue(/"size": 9/);
});

test.describe("before a worker has answered", () => {
  test.use({ serviceWorkers: "block" });

  test("the file and the link hold the whole puzzle", async ({ page }) => {
    await page.addInitScript(() => {
      Worker.prototype.postMessage = () => {};
    });
    const board = await openEditor(page);
    await button(page, "File").click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Download").click(),
    ]);
    expect(JSON.parse(readFileSync(await download.path())).author).toBe("Fafrd");
    await button(page, "Close").click();
    await button(page, "Share").click();
    await expect(page.getByRole("dialog")).toContainText("The link has no answer check");
    await page.getByRole("link", { name: "Play it", exact: true }).click();
    await expect(board.root).toContainText("The two digits in the cage sum to 11.");
  });
});
