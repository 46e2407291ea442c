// The list of all saved work: opening, deleting, export and import.

import { readFileSync, writeFileSync } from "node:fs";
import { Board } from "./support/board.js";
import { expect, test } from "./support/test.js";

const RELEASE = JSON.parse(readFileSync(new URL("released/c2439a6.json", import.meta.url), "utf8"));
const HARD = "game/madrigal//hard";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const row = (page, key) => page.locator(`li[data-key="${key}"]`);
const status = (page) => page.locator("#saved").getByRole("status");
const stored = (page) =>
  page.evaluate(() => {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith("madrigal:"));
    return Object.fromEntries(keys.map((key) => [key, localStorage[key]]));
  });
const list = (page) =>
  page
    .locator("li[data-key]")
    .evaluateAll((all) => all.map((it) => [it.dataset.key, it.textContent]));

/** Opens the list, in a profile with six items that an earlier release stored. */
async function openFilled(page, site) {
  const here = (key) => key.replace(RELEASE["served at"], new URL(site.url).pathname);
  const entries = Object.entries(RELEASE.storage).map(([key, text]) => [here(key), text]);
  await page.goto("saved/");
  await page.evaluate((all) => void Object.assign(localStorage, Object.fromEntries(all)), entries);
  await page.reload();
  await expect(page.getByRole("link", { name: "Open", exact: true })).toHaveCount(6);
}

async function exported(page) {
  const download = page.waitForEvent("download");
  await button(page, "Export all").click();
  return readFileSync(await (await download).path());
}

function offer(page, content) {
  const path = test.info().outputPath("mine.json");
  writeFileSync(path, content);
  return page.getByLabel("Import a file").setInputFiles(path);
}

/** Fills storage to within `room` characters. */
const fill = (page, room) =>
  page.evaluate((room) => {
    const fits = (key, length) => {
      try {
        localStorage[key] = "x".repeat(length);
        return true;
      } catch {
        return false;
      }
    };
    for (let index = 0; fits(`filler-${index}`, 100_000); index++);
    localStorage.removeItem("filler-0");
    let length = 0;
    for (let step = 1 << 17; step >= 1; step >>= 1) {
      if (fits("filler-0", length + step)) length += step;
    }
    fits("filler-0", length - room);
  }, room);

test("an export gives a fresh profile the same list, and a second import changes nothing", async ({
  page,
  site,
}) => {
  await openFilled(page, site);
  const [before, file] = [await list(page), await exported(page)];
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page.getByText("Nothing is saved")).toBeVisible();
  await offer(page, file);
  await expect(status(page)).toContainText("6 added");
  expect(await list(page)).toEqual(before);
  const once = await stored(page);
  await offer(page, file);
  await expect(status(page)).toContainText("Nothing in it is new");
  expect(await stored(page)).toEqual(once);
});

test("a game that went another way is imported as a copy, and both open", async ({
  page,
  site,
}) => {
  await openFilled(page, site);
  const file = await exported(page);
  await row(page, HARD).getByRole("link").click();
  const board = new Board(page);
  await expect(board.cell("r2c4")).toHaveText("7");
  await board.key("Undo").click();
  await board.write({ r1c1: 9 });
  await board.key("More").click();
  await page.getByRole("link", { name: "All your saved work" }).click();
  await offer(page, file);
  await expect(status(page)).toContainText("1 kept beside");
  await page.locator(`li[data-key^="${HARD}~"]`).getByRole("link").click();
  await expect(board.cell("r2c4")).toHaveText("7");
  await expect(board.cell("r1c1")).toHaveText("");
  await Board.open(page, "#mode=hard");
  await expect(board.cell("r1c1")).toHaveText("9");
});

test("a bad file is refused with the cause, and changes nothing", async ({ page, site }) => {
  await openFilled(page, site);
  const text = String(await exported(page));
  await button(row(page, HARD), "Delete").click();
  const before = await stored(page);
  for (const [bad, cause] of [
    [text.slice(0, -40), "cut short"],
    [text.replace("AQEI", "AQEJ"), "checksum"],
    ['{ "size": 9 }', "not an export"],
    [text.padEnd(20_000_001), "larger than 20 MB"],
  ]) {
    await offer(page, bad);
    await expect(status(page)).toContainText(cause);
    expect(await stored(page)).toEqual(before);
  }
});

test("with storage full an import is rolled back, and room can still be made", async ({
  page,
  site,
}) => {
  await openFilled(page, site);
  const file = await exported(page);
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) {
      if (!key.endsWith("//hard")) localStorage.removeItem(key);
    }
  });
  await page.reload();
  await row(page, HARD).waitFor();
  // There is room for some of the games, and not for the draft.
  await fill(page, 600);
  const before = await stored(page);
  await offer(page, file);
  await expect(status(page)).toContainText("Nothing was imported. This browser’s storage is full");
  expect(await stored(page)).toEqual(before);

  await fill(page, 0);
  await button(row(page, HARD), "Delete").click();
  await expect(page.getByRole("dialog")).toContainText("too full");
  expect(await stored(page)).toEqual(before);
  await button(page, "Erase").click();
  await expect(row(page, HARD)).toHaveCount(0);
});

test("deleting is one press, and can be undone until it is erased", async ({ page, site }) => {
  await openFilled(page, site);
  const before = await stored(page);
  await button(row(page, HARD), "Delete").dblclick();
  await expect(button(row(page, HARD), "Undo")).toBeFocused();
  await expect(button(page, "Delete")).toHaveCount(5);
  await button(row(page, HARD), "Undo").click();
  expect(await stored(page)).toEqual(before);

  await button(row(page, "set/draft"), "Delete").click();
  await page.reload();
  await button(row(page, "set/draft"), "Undo").click();
  await expect(status(page)).toBeFocused();
  expect(await stored(page)).toEqual(before);

  await button(row(page, HARD), "Delete").click();
  await button(page, "Erase what is deleted…").click();
  await button(page, "Erase").click();
  await expect(row(page, HARD)).toHaveCount(0);
  expect(Object.keys(await stored(page))).toHaveLength(Object.keys(before).length - 1);
});

test("an embed lists its own games, and deleting one keeps the keys in the dialog", async ({
  page,
  site,
}) => {
  await openFilled(page, site);
  const board = await Board.open(page, "embed/#mode=hard&game=post");
  await board.cell("r1c1").click();
  const rows = await board.rows();
  await board.key("More").click();
  const dialog = page.getByRole("dialog", { name: "More" });
  await expect(dialog.locator(".saved-games li")).toHaveCount(1);
  await button(dialog, "Delete").dblclick();
  await expect(button(dialog, "Undo")).toBeFocused();
  expect(Object.keys(await board.saves()).join()).not.toContain("embed/post");
  await board.press("5", "Enter");
  await expect(button(dialog, "Delete")).toBeFocused();
  expect(Object.keys(await board.saves()).join()).toContain("embed/post");
  await board.press("Escape");
  await expect(dialog).toBeHidden();
  expect(await board.rows()).toEqual(rows);
});

for (const [name, userAgent, unprompted] of [
  ["once there is work", undefined, 1],
  ["in Firefox only by a button", "Mozilla/5.0 Gecko/20100101 Firefox/140.0", 0],
]) {
  test.describe(() => {
    test.use({ userAgent });

    test(`persistent storage is asked for ${name}`, async ({ page, site }) => {
      await page.addInitScript(() => {
        window.asked = 0;
        navigator.storage.persist = async () => ++window.asked > 0;
      });
      const asked = () => page.evaluate(() => window.asked);
      await page.goto("saved/");
      await expect(page.getByText("Nothing is saved")).toBeVisible();
      expect(await asked()).toBe(0);
      await openFilled(page, site);
      expect(await asked()).toBe(unprompted);
      await button(page, "Ask the browser to keep my work").click();
      await expect(page.locator("#persistence")).toContainText("has agreed");
    });
  });
}
