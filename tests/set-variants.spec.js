import AxeBuilder from "@axe-core/playwright";
import { Board } from "./support/board.js";
import { expect, openFigure, output, PHONE, test } from "./support/test.js";

async function openEditor(page, size) {
  await page.goto(`set/#new=${size}`);
  await openFigure(page, "set", { unfold: false });
  return new Board(page);
}

const button = (page, name) => page.getByRole("button", { name, exact: true });

const expectVerdict = (page, verdict) => expect(output(page, "solutions")).toHaveText(verdict);

/** Fills in the open Clue dialog. */
async function describe(page, kind, number) {
  await page.getByLabel("Kind", { exact: true }).selectOption(kind);
  if (number) await page.locator("#clue-number").fill(number);
}

/** The puzzle in the editor, as it was last saved. */
const saved = (page) =>
  page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.endsWith("set/draft"));
    const { puzzles, current } = JSON.parse(localStorage[key]);
    return JSON.parse(puzzles[current]);
  });

const clues = async (page) => {
  const { cages = [], rules = [] } = await saved(page);
  return [...cages, ...rules];
};

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a small puzzle is set, shared and won by taps", async ({ page }) => {
    const board = await openEditor(page, 4);
    await expect(board.key("5")).toHaveCount(0);
    await board.tap("r2c1", "3", "r3c2", "1", "r4c3", "2", "r1c1", "Multi", "r1c4", "Clue");
    await describe(page, "Thermometer");
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await button(page, "Draw the clue").tap();
    await expectVerdict(page, "One solution");
    await board.tap("r3c3", "Multi", "r3c4", "Clue");
    await describe(page, "Black dot");
    await button(page, "Draw the clue").tap();
    await expectVerdict(page, "No solution");

    await board.tap("r3c3", "Clue");
    await page.getByRole("button", { name: "Edit Black dot" }).tap();
    await describe(page, "White dot");
    await button(page, "Save the clue").tap();
    await expectVerdict(page, "One solution");

    await board.tap("Share");
    await page.getByRole("link", { name: "Play it", exact: true }).tap();
    await expect(button(page, "Go to the editor")).toBeVisible();
    await expect(board.root).toContainText(/thermometer/i);
    for (const [row, digits] of ["1234", ".412", "2.43", "43.1"].entries()) {
      for (const [column, digit] of [...digits].entries()) {
        if (digit !== ".") await board.tap(`r${row + 1}c${column + 1}`, digit);
      }
    }
    await expect(board.status).toContainText("Solved");
  });
});

const KINDS = [
  ["Thermometer", "r1c1 r3c3", "", { type: "thermo", cells: ["r1c1", "r2c2", "r3c3"] }],
  ["Arrow", "r1c1 r1c3", "", { type: "arrow", bulb: ["r1c1"], cells: ["r1c2", "r1c3"] }],
  ["Whisper", "r1c1 r1c3", "", { type: "whisper", difference: 3 }],
  ["Whisper loop", "r1c1 r1c2 r2c2", "2", { cells: ["r1c1", "r1c2", "r2c2", "r1c1"] }],
  ["Renban", "r1c1 r1c3", "", { type: "renban" }],
  ["Region sum line", "r1c2 r1c4", "", { type: "region_sum" }],
  ["Palindrome", "r2c2 r4c4", "", { type: "palindrome" }],
  ["Between line", "r1c1 r1c3", "", { type: "between" }],
  ["White dot", "r1c1 r1c2", "2", { type: "difference", value: 2 }],
  ["Black dot", "r1c1 r1c2", "3", { type: "ratio", value: 3 }],
  ["X", "r1c1 r1c2", "", { type: "xv", sum: 10 }],
  ["V", "r1c1 r1c2", "", { type: "xv", sum: 5 }],
  ["Inequality", "r1c1 r1c2", "", { type: "thermo", drawn: "inequality" }],
  ["Quadruple", "r2c2", "12", { type: "quadruple", digits: [1, 2] }],
  ["Cage", "r1c1 r1c2", "7", { cells: ["r1c1", "r1c2"], sum: 7 }],
  ["Sum with repeats", "r1c1 r1c2", "7", { type: "sum", sum: 7 }],
  ["Odd", "r1c1", "", { type: "digits", digits: [1, 3, 5] }],
  ["Even", "r1c1", "", { type: "digits", digits: [2, 4, 6] }],
  ["Allowed digits", "r1c1", "56", { type: "digits", digits: [5, 6] }],
  ["Extra region", "r2c3 r3c4", "", { type: "distinct" }],
  ["Different digits, not drawn", "r2c3 r3c4", "", { type: "distinct", drawn: "none" }],
  ["Sandwich", "r2c1", "5", { type: "sandwich", sum: 5 }],
  ["X-sum", "r6c2", "6", { type: "x_sum", sum: 6 }],
  ["Little killer", "r1c3 r2c2", "9", { drawn: "little_killer", cells: ["r1c3", "r2c2", "r3c1"] }],
  ["Diagonal", "r2c2", "", { type: "distinct", drawn: "diagonal" }],
];

test("each kind of clue is drawn, checked and removed", async ({ page }) => {
  test.slow();
  const board = await openEditor(page, 6);
  for (const [kind, cells, number, rule] of KINDS) {
    await test.step(kind, async () => {
      for (const [at, name] of cells.split(" ").entries()) {
        await board.cell(name).click({ modifiers: at ? ["Shift"] : [] });
      }
      await board.key("Clue").click();
      await expect(page.locator("#clue-kind option")).toHaveCount(KINDS.length);
      await describe(page, kind, number);
      await button(page, "Draw the clue").click();
      await expectVerdict(page, "Several solutions");
      expect(await clues(page)).toMatchObject([rule]);
      await board.key("Clue").click();
      await page.getByRole("button", { name: `Remove ${kind}` }).click();
      expect(await clues(page)).toEqual([]);
    });
  }
  await page.reload();
  await board.key("Undo").click();
  expect(await clues(page)).toHaveLength(1);
});

test("keys draw a slanting line, and a line that jumps is refused", async ({ page }) => {
  const board = await openEditor(page, 5);
  await board.cell("r1c1").focus();
  await board.press("c");
  await expect(page.getByLabel("Kind", { exact: true })).toBeFocused();
  await board.press("Tab", "End");
  await page.keyboard.type(" r3c2\n");
  await expect(page.getByRole("dialog")).toContainText("No straight line leads from r1c1 to r3c2");
  await board.press("Backspace", "3", "Enter");
  await expect(board.cell("r1c1")).toBeFocused();
  expect(await clues(page)).toEqual([{ type: "thermo", cells: ["r1c1", "r2c2", "r3c3"] }]);
  await board.press("Delete");
  expect(await clues(page)).toEqual([]);
});

test("the settings hold the rules of the whole grid, through a reload", async ({ page }) => {
  await openEditor(page, 7);
  const toggles = ["A knight’s move", "A king’s move", "the rising diagonal", "frees its pair"];
  for (const label of toggles) await page.getByLabel(label).check();
  await page.getByLabel("On a line, an empty cell").selectOption("skip");
  await page.getByLabel("Source").fill("https://example.org/mine");
  await page.getByLabel("Size").selectOption("11");
  await page.reload();
  for (const label of toggles) await expect(page.getByLabel(label)).toBeChecked();
  expect(await saved(page)).toMatchObject({
    size: 11,
    source: "https://example.org/mine",
    unless_marked: true,
    empty_cells: "skip",
  });
  expect(await clues(page)).toHaveLength(3);
});

test("another program's puzzle opens, and what no rule states holds back the verdict", async ({
  page,
}) => {
  const board = await openEditor(page, 4);
  const load = async (text) => {
    await button(page, "File").click();
    await page.getByLabel("Puzzle as JSON").fill(text);
    await button(page, "Load").click();
  };
  await load(".Thermo~R1C1~R1C2~R1C3");
  await expect(board.cell("r9c9")).toBeVisible();
  expect(await clues(page)).toMatchObject([{ type: "thermo" }]);

  const grid = Array(4).fill(Array(4).fill({}));
  const line = [{ lines: [["R1C1", "R2C2"]], outlineC: "#FF0000", width: 0.2 }];
  await load(JSON.stringify({ size: 4, grid, line }));
  await expectVerdict(page, "Not checked");
  await button(page, "Drop it").click();
  await expectVerdict(page, "Several solutions");
});
