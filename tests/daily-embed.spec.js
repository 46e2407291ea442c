// The day's puzzle inside other people's pages.

import AxeBuilder from "@axe-core/playwright";
import { frameAt, overflow, SCRIPT, test } from "./support/post.js";
import { expect } from "./support/test.js";

// It is already the 25th here, and still the 24th in Greenwich.
test.use({ timezoneId: "Pacific/Auckland" });
const december = (day, time = "09:00") => new Date(`2026-12-${day}T${time}:00+13:00`);
test.beforeEach(({ page }) => page.clock.setFixedTime(december(25)));

const daily = (level) => `${SCRIPT}<madrigal-board daily="${level}"></madrigal-board>`;
const line = (page) => frameAt(page).locator(".daily-line p");
const offer = (page) => frameAt(page).locator(".daily-line button");
const rows = (page) => frameAt(page).getByRole("row");
const key = (page, name) => frameAt(page).getByRole("button", { name, exact: true });
const postsKeys = (page) => page.evaluate(() => Object.keys(localStorage).sort());

/** Writes a 1 in the first open cell, and gives that cell. */
async function begin(page) {
  const open = frameAt(page).locator('[role="gridcell"]:not(.given)').first();
  const cell = frameAt(page).locator(`[data-cell="${await open.getAttribute("data-cell")}"]`);
  await cell.click();
  await key(page, "1").click();
  await expect(cell).toHaveText("1");
  return cell;
}

test("it shows the reader's own day, fits a narrow column, and follows its level", async ({
  page,
  post,
  site,
}) => {
  await post(`<div style="width: 300px">${daily("easy")}</div>`);
  await expect(line(page)).toContainText("easy, Friday 25 December");
  await expect(line(page).getByRole("link")).toHaveAttribute("href", `${site.url}daily/`);
  await expect(rows(page)).toHaveCount(5);
  await expect(offer(page)).toBeHidden();
  await expect.poll(() => overflow(frameAt(page))).toEqual([0, 0]);
  await page.locator("madrigal-board").evaluate((board) => board.setAttribute("daily", "medium"));
  await expect(line(page)).toContainText("medium, Friday 25 December");
  await expect(rows(page)).toHaveCount(7);
  await expect.poll(() => overflow(frameAt(page))).toEqual([0, 0]);
});

test("a bad level gets a message and today's easy puzzle, and no level is easy", async ({
  page,
  post,
}) => {
  await post(daily("<b>"));
  await expect(frameAt(page).getByRole("alert")).toContainText("“<b>” is not a level");
  await expect(rows(page)).toHaveCount(5);
  await post(daily(""));
  await expect(line(page)).toContainText("easy");
  await expect(frameAt(page).getByRole("alert")).toHaveCount(0);
});

test("a bare frame has the puzzle of /daily/, and passes axe", async ({ page }) => {
  const clues = async (address) => {
    await page.goto(address);
    await expect(page.getByRole("gridcell")).toHaveCount(25);
    return page.getByRole("grid").ariaSnapshot();
  };
  expect(await clues("daily/#date=2026-12-25&level=easy")).toBe(await clues("embed/#daily=easy"));
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("hints finish it, the post hears of the win, and a solved game is not offered again", async ({
  page,
  post,
}) => {
  await post(`${daily("easy")}<script>
    heard = {};
    for (const type of ["change", "solved"]) addEventListener(type, (e) => (heard[type] = e.detail));
  </script>`);
  await frameAt(page).getByRole("gridcell").first().click();
  const hint = async () => {
    await page.keyboard.press("h");
    return frameAt(page).getByRole("status").textContent();
  };
  await expect.poll(hint, { intervals: [50], timeout: 90_000 }).toContain("Solved");
  await expect
    .poll(() => page.evaluate(() => heard))
    .toEqual({
      change: { grid: expect.stringMatching(/^(?=.{25}$)\.*([1-4]\.*){16}$/) },
      solved: { seconds: expect.any(Number) },
    });
  await page.clock.setFixedTime(december(26));
  await page.reload();
  await expect(line(page)).toContainText("26 December");
  await expect(offer(page)).toBeHidden();
});

test("midnight leaves the game on the board, and offers the new day's", async ({ page, post }) => {
  await post(daily("easy"));
  const cell = await begin(page);
  await page.clock.setFixedTime(december(26, "00:01"));
  await expect(offer(page)).toHaveText("Play today’s puzzle");
  await expect(line(page)).toContainText("25 December");
  await expect(cell).toHaveText("1");
  await offer(page).click();
  await expect(line(page)).toContainText("26 December");
  await expect(frameAt(page).locator(".board-aside")).toContainText("26 December");
  await expect(key(page, "Undo")).toHaveClass(/idle/);
  await offer(page).click();
  await expect(cell).toHaveText("1");
});

test("with the frame's storage blocked, a later visit to another post offers the unfinished game", async ({
  page,
  post,
}) => {
  await post(daily("easy"), "first", "localhost");
  const cell = await begin(page);
  await expect.poll(() => postsKeys(page)).toEqual([expect.stringMatching(/2026-12-25-easy$/)]);
  await page.clock.setFixedTime(december(28));
  await post(daily("easy"), "second", "localhost");
  await expect(line(page)).toContainText("28 December");
  await expect(offer(page)).toHaveText("Finish your game of 25 December");
  await offer(page).click();
  await expect(cell).toHaveText("1");

  const opening = page.context().waitForEvent("page");
  await frameAt(page).getByRole("link", { name: "Open the full page" }).click();
  const full = await opening;
  const name = await cell.getAttribute("data-cell");
  await expect(full.locator(`.board [data-cell="${name}"]`)).toHaveText("1");
});

test("when the post's copy is full, the earliest day makes way", async ({ page, post, site }) => {
  const keyOf = (date) => `madrigal-board:${site.url}:game/daily/embed/daily/${date}-easy`;
  const dayOf2026 = (day) => new Date(Date.UTC(2026, 0, day)).toISOString().slice(0, 10);
  const old = Array.from({ length: 64 }, (_, index) => keyOf(dayOf2026(index + 1)));
  await post("");
  await page.evaluate((keys) => keys.map((key) => localStorage.setItem(key, "old")), old);
  await post(daily("easy"));
  await begin(page);
  await expect.poll(() => postsKeys(page)).toEqual([...old.slice(1), keyOf("2026-12-25")]);
});

test("where it cannot start, it links to that level", async ({ page, post, site }) => {
  await post('<iframe sandbox="allow-scripts" src="{site}embed/#daily=hard"></iframe>');
  const link = frameAt(page).getByRole("link");
  await expect(link).toHaveJSProperty("href", `${site.url}daily/#level=hard`);
  await expect(frameAt(page).getByRole("img")).toHaveCount(0);
});

test("/daily/ gives snippets that work", async ({ page, post }) => {
  await page.goto("daily/");
  await page.getByRole("button", { name: "Embed medium" }).click();
  await expect(rows(page)).toHaveCount(7);
  const fields = page.getByRole("dialog", { name: "Embed this" }).getByRole("textbox");
  await expect(fields.first()).toHaveValue(/<madrigal-board daily="medium" theme="page">/);
  await expect(fields.last()).not.toHaveValue(/height="700"/);
  for (const snippet of await fields.evaluateAll((all) => all.map(({ value }) => value))) {
    await post(`<div style="width: 300px">${snippet}</div>`);
    await expect(rows(page)).toHaveCount(7);
    await expect.poll(() => overflow(frameAt(page))).toEqual([0, 0]);
  }
});
