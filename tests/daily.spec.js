// The course, the day's puzzles, the calendar and the streak.

import { Board } from "./support/board.js";
import { serveSite } from "./support/server.js";
import { addStopwatch, playByHints } from "./support/stopwatch.js";
import { expect, PHONE, test } from "./support/test.js";

const CHRISTMAS = "daily/#date=2026-12-25&level=easy";
const NOON = "2026-12-25T12:00:00Z";

test.use({ timezoneId: "UTC" });

const link = (within, name) => within.getByRole("link", { name });
const level = (page, name) => link(page.locator(".levels"), name);
const calendar = (page) => page.locator(".calendar");
const setClock = (page, time) => page.clock.setFixedTime(new Date(time));

async function boardOf(page, heading) {
  const board = new Board(page);
  await expect(board.root.locator(".way-back")).toContainText(heading, { timeout: 30_000 });
  return board;
}

async function open(page, address, heading = "") {
  await page.goto(address);
  return boardOf(page, heading);
}

/** Wins by hints alone, and gives how many it took. */
async function win(page) {
  await page.evaluate(addStopwatch);
  return (await page.evaluate(playByHints)).length;
}

const makeAMove = (board) =>
  board.root
    .locator('[role="gridcell"]:not(.given)')
    .first()
    .click()
    .then(() => board.press("1"));

/** Stores a result of 3:07 for each slug, won on the date beside it. */
async function storeResults(page, results) {
  await page.goto("daily/");
  await page.evaluate((results) => {
    const prefix = `madrigal:${new URL("../", location.href).pathname}:daily/`;
    for (const [slug, date] of results) localStorage[prefix + slug] = `1 ${date} 0 187 0`;
  }, results);
  await page.reload();
}

test("a newcomer is led through a lesson, which hints alone finish", async ({ page }) => {
  await page.goto("daily/");
  await link(page, "Start the course").click();
  const board = await boardOf(page, "Lesson 1");
  await expect(board.root.locator(".idea")).toBeInViewport({ ratio: 1 });
  await win(page);
  await link(page, "Next lesson").click();
  await boardOf(page, "Lesson 2");
  await page.goBack();
  await expect(board.status).toContainText("Solved");
  await page.goBack();
  await expect(link(page, "Play lesson 2")).toBeVisible();
  await expect(page.locator(".course li").first()).toContainText("Solved in");
});

test("the last lesson ends the course, which is then not recommended", async ({ page, site }) => {
  await open(page, CHRISTMAS);
  await expect(link(page, "Take the course")).toBeVisible();
  await open(page, "daily/#lesson=8", "Lesson 8");
  await win(page);
  await expect(page.locator(".result")).toContainText(
    /finished the course!.*\nMadrigal is a harder/,
  );
  await expect(link(page, "Try Madrigal")).toHaveAttribute("href", `${site.url}#mode=guided`);
  await link(page.locator(".won-row"), "Today’s puzzles").click();
  await expect(page.locator(".overview .course")).toContainText("You have finished the course.");
  await expect(page.locator(".overview > .calendar + .course")).toBeVisible();
  await expect(page.locator(".invitation")).toHaveCount(0);
  await open(page, CHRISTMAS, "25 December");
  await expect(link(page, "Take the course")).toHaveCount(0);
});

test("the third win of a day is marked, and all three are copied", async ({ page, site }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await setClock(page, NOON);
  const others = ["medium", "hard"].map((level) => [`2026-12-25-${level}`, "2026-12-25"]);
  await storeResults(page, others);
  await expect(page.locator(".streak")).toContainText("1 day. Solve one tomorrow to keep it.");
  await expect(page.getByText("solved all three")).toHaveCount(0);
  const board = await open(page, CHRISTMAS);
  const hints = await win(page);
  await expect(page.locator(".result")).toContainText("You have solved all three!");

  await board.key("Share result").click();
  await expect(board.key("Copy the link")).toBeHidden();
  await board.key("Copy my result").click();
  await expect(page.locator(".copy-label.copied")).toBeVisible();
  expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
    "Madrigal daily · 25 December 2026",
    expect.stringMatching(`^Easy in \\d+:\\d+ with ${hints} hints.$`),
    "Medium in 3:07 with no hints.",
    "Hard in 3:07 with no hints.",
    "All three solved!",
    `${site.url}daily/#date=2026-12-25`,
  ]);
  await page.getByText("The whole game, solution and all").click();
  await expect(board.key("Copy the link")).toBeVisible();
  await board.key("Close").click();

  await link(page, "Back to all puzzles").click();
  await expect(page.getByText("all three of this day’s puzzles")).toBeVisible();
  await expect(level(page, "Easy")).toContainText(`with ${hints} hints`);
  await expect(calendar(page).locator(".won")).toHaveText([/\d\*$/, "3:07", "3:07"]);
});

test("a day's clock runs before the first move, and a lesson's does not", async ({ page }) => {
  await page.clock.install();
  for (const [address, heading, time] of [
    [CHRISTMAS, "25 December", /^1:/],
    ["daily/#lesson=2", "Lesson 2", "0:00"],
  ]) {
    const board = await open(page, address, heading);
    await page.clock.runFor(61_000);
    await expect(board.root.getByRole("timer")).toHaveText(time);
  }
  await expect(page.locator(".board-status")).toContainText("press Empty");
});

test("boxes that touch are won in different colours", async ({ page }) => {
  const board = await open(page, "daily/#date=2026-12-31&level=easy");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await win(page);
  const colours = () =>
    board.root
      .locator(".cell:not(.rest)")
      .evaluateAll((all) => new Set(all.map((it) => getComputedStyle(it).backgroundColor)).size);
  await expect.poll(colours).toBe(4);
});

test("the rules say that boxes need no drawing, and digits alone win", async ({ page }) => {
  const board = await open(page, CHRISTMAS);
  await expect(board.root.locator(".board-rules")).toContainText(
    "A row or column need not hold every digit. Drawing the boxes is optional.",
  );
  await win(page);
  const rows = await board.rows();
  await board.choose("Restart");
  for (const [row, digits] of rows.entries()) {
    for (const [column, digit] of [...digits].entries()) {
      if (!/\d/.test(digit)) continue;
      await board.cell(`r${row + 1}c${column + 1}`).click();
      await board.press(digit);
    }
  }
  await expect(board.status).toContainText("Solved");
});

test("a win is shared without its grid, and stands after a restart", async ({ page, site }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ text }) => Object.assign(window, { sent: text });
  });
  await setClock(page, NOON);
  const board = await open(page, CHRISTMAS);
  const hints = await win(page);
  const result = board.root.locator(".result");
  await expect(result).toContainText(`with ${hints} hints. Your streak is 1 day.`);
  const first = await result.textContent();
  await expect(link(page, "Play medium")).toHaveAttribute("href", "#date=2026-12-25&level=medium");
  await board.key("Share result").click();
  await board.key("Send my result").click();
  expect((await page.evaluate(() => window.sent)).split("\n")).toEqual([
    "Madrigal daily · Easy, 25 December 2026",
    `Solved in ${first.match(/\d+:\d+/)} with ${hints} hints.`,
    site.url + CHRISTMAS,
  ]);
  await board.key("Close").click();

  await board.choose("Restart");
  await setClock(page, "2026-12-26T12:00:00Z");
  await page.reload();
  await expect(level(page, "Easy")).toContainText("Solved in");
  await win(page);
  await expect(result).toHaveText(first);
});

test("a black dot, and no white one, has a pale ground in the dark", async ({ page }) => {
  const board = await open(page, "daily/#date=2026-12-22&level=easy");
  const dots = (ink) => board.root.locator(`.board-cells .dot[style*="${ink}"]`);
  const plates = board.root.locator(".board-cells .dot-plate");
  await expect(dots("--clue-paper")).not.toHaveCount(0);
  await expect(plates).toHaveCount(await dots("--clue-text").count());
  await expect(plates.first()).toHaveCSS("fill", "rgba(0, 0, 0, 0)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(plates.first()).toHaveCSS("fill", "rgb(174, 170, 182)");
});

test("midnight leaves a game on the board, and offers the new day", async ({ page }) => {
  await setClock(page, "2026-12-25T23:59:00Z");
  const board = await open(page, "daily/#level=easy", "25 December");
  await makeAMove(board);
  await expect(page).toHaveURL(/#date=2026-12-25&level=easy$/);
  const rows = await board.rows();
  await setClock(page, "2026-12-26T00:01:00Z");
  await expect(link(page, "See today’s puzzles")).toBeVisible();
  expect(await board.rows()).toEqual(rows);
  await page.reload();
  await boardOf(page, "25 December");
  expect(await board.rows()).toEqual(rows);

  await link(page, "Back to all puzzles").click();
  await expect(page.getByRole("heading", { name: "Saturday 26 December" })).toBeVisible();
  await expect(level(page, "Easy")).toContainText("New");
  await link(page, "Easy, 25 December 2026").click();
  await boardOf(page, "25 December");
  expect(await board.rows()).toEqual(rows);
});

test("a game that was begun reopens with the puzzle that it was begun with", async ({ page }) => {
  const board = await open(page, CHRISTMAS);
  await makeAMove(board);
  const rows = await board.rows();
  const [[key, text]] = Object.entries(await board.saves());
  await page.evaluate((it) => localStorage.setItem(...it), [key.replace("12-25", "12-01"), text]);
  await open(page, "daily/#date=2026-12-01&level=easy", "1 December");
  expect(await board.rows()).toEqual(rows);
  await win(page);
  await expect(level(page, "Easy")).toContainText("Solved in");
});

for (const [timezoneId, day] of [
  ["Pacific/Kiritimati", "Saturday 26 December"],
  ["Pacific/Pago_Pago", "Thursday 24 December"],
]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test("has its own date", async ({ page }) => {
      await setClock(page, "2026-12-25T10:30:00Z");
      await page.goto("daily/");
      await expect(page.getByRole("heading", { name: day })).toBeVisible();
    });
  });
}

test("a bad address gets its cause and a puzzle of today", async ({ page }) => {
  await setClock(page, NOON);
  for (const [fragment, cause, today] of [
    ["date=2026-02-30&level=medium", "the days of February 2026 are 01 to 28", "Medium"],
    ["date=2026-01-01&level=<b>evil", "“<b>evil” is not a level", "Easy"],
    ["lesson=9", "the lessons are 1 to 8", "Easy"],
  ]) {
    await open(page, `daily/#${fragment}`, `${today} 25 December 2026`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await open(page, "daily/#date=2026-12-26&level=easy", "26 December");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.getByText("This day is still to come")).toBeVisible();
});

test("the streak lives until today ends, and the calendar opens any day", async ({ page }) => {
  await setClock(page, NOON);
  const onTheDay = ["10", "11", "12", "23", "24"].map((day) => `2026-12-${day}`);
  const late = ["2026-12-22-hard", "2026-12-23"];
  await storeResults(page, [...onTheDay.map((date) => [`${date}-easy`, date]), late]);
  const streak = page.locator(".streak");
  await expect(streak).toHaveText("Streak: 2 days. Solve one today to keep it. Best: 3 days.");
  await setClock(page, "2026-12-26T00:00:01Z");
  await expect(streak).toHaveText("Solve one today to start a new streak. Best: 3 days.");

  await link(calendar(page), "Wednesday 16 December").focus();
  for (const key of ["ArrowDown", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(link(page, "Tuesday 22 December, hard solved in 3:07")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(level(page, "Hard")).toContainText("Solved in 3:07");
  await page.getByRole("button", { name: "Previous month" }).click();
  await link(calendar(page), "Monday 30 November").click();
  await level(page, "Easy").click();
  await boardOf(page, "30 November 2026");
});

test("a win reaches another tab, and another browser by export", async ({
  page,
  browser,
  site,
}) => {
  const other = await page.context().newPage();
  await other.goto("daily/#date=2026-12-25");
  await expect(level(other, "Easy")).toContainText("New");
  const board = await open(page, CHRISTMAS);
  await win(page);
  await expect(level(other, "Easy")).toContainText("Solved in");
  const [rows, result] = [await board.rows(), await page.locator(".result").textContent()];
  await page.goto("saved/");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export all" }).click();

  const away = await browser.newPage({ serviceWorkers: "block" });
  await away.goto(`${site.url}saved/`);
  await away.getByLabel("Import a file").setInputFiles(await (await download).path());
  await expect(away.locator("#saved").getByRole("status")).toContainText("2 added");
  await link(away.locator('[data-key="daily/2026-12-25-easy"]'), "Open").click();
  expect(await (await boardOf(away, "25 December")).rows()).toEqual(rows);
  await expect(away.locator(".result")).toHaveText(result);
  await away.close();
});

test("a year of results is twelve lines of the saved list", async ({ page }) => {
  const dateOf = (day) => new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10);
  const year = Array.from({ length: 365 }, (_, day) => [`${dateOf(day)}-easy`, dateOf(day)]);
  await storeResults(page, year);
  await page.goto("saved/");
  await expect(page.locator("#saved summary")).toHaveCount(12);
  await expect(page.locator("#saved li")).toHaveCount(0);
  await page.getByText("February 2026 (28 items)").click();
  await expect(page.locator("#saved li")).toHaveCount(28);
});

test("a puzzle prints as its title, its grid and its rules", async ({ page }) => {
  const board = await open(page, CHRISTMAS);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Easy, 25 December 2026"]);
  await expect(board.grid).toBeVisible();
  await expect(board.root.locator(".board-rules")).toBeVisible();
  await expect(page.getByRole("button").or(page.getByRole("link"))).toHaveCount(0);
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the day's puzzles are in sight, and so is all of a game with its hint", async ({
    page,
  }) => {
    await setClock(page, NOON);
    await page.goto("daily/");
    await expect(page.locator(".levels")).toBeInViewport({ ratio: 1 });
    // One Board for all, since it remembers its last tap and so avoids a double tap.
    const board = new Board(page);
    for (const [fragment, heading] of [
      ["level=easy", "Easy"],
      ["level=medium", "Medium"],
      ["level=hard", "Hard"],
      ["date=2027-01-03&level=hard", "3 January"],
      ["lesson=1", "Lesson 1"],
      ["lesson=8", "Lesson 8"],
    ]) {
      await open(page, `daily/#${fragment}`, heading);
      await board.tap("Hint");
      await expect(board.status).toContainText("Press Hint again");
      await expect(board.root.locator(".board-layout"), fragment).toBeInViewport({ ratio: 1 });
    }
  });
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("a new date is dealt, and has hints", async ({ page }) => {
    const site = await serveSite();
    await page.goto(`${site.url}daily/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.close();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await setClock(page, "2031-03-04T09:00:00Z");
    await page.reload();
    await level(page, "Easy").click();
    const board = await boardOf(page, "4 March 2031");
    await board.key("Hint").click();
    await expect(board.status).toContainText("Press Hint again");
  });
});
