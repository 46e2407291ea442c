// The board and the figures inside other people's pages.

import { mkdirSync, writeFileSync } from "node:fs";
import { readBlog } from "./support/blog.js";
import { Board, SOLUTION } from "./support/board.js";
import { launchOptions } from "./support/chromium.js";
import { frameAt, overflow, SCRIPT, test } from "./support/post.js";
import { expect, openFigure, output, PHONE, run } from "./support/test.js";
import { keysThatSolve } from "./support/typing.js";

const HARD = '<madrigal-board mode="hard"></madrigal-board>';
const FRAME = 'src="{site}embed/#mode=hard" width="400" height="800"';

const digitAt = (frame, cell) => frame.locator(`[data-cell="${cell}"]`);

async function write(frame, cell, digit) {
  await digitAt(frame, cell).click();
  await frame.getByRole("button", { name: digit, exact: true }).click();
}

for (const [kind, html] of [
  ["elements", SCRIPT + HARD + HARD],
  ["bare frames", `<iframe ${FRAME}></iframe>`.repeat(2)],
]) {
  test(`two ${kind} at another origin keep separate games`, async ({ page, post }) => {
    await post(html);
    await write(frameAt(page, 0), "r1c1", "4");
    await page.locator("iframe").nth(1).scrollIntoViewIfNeeded();
    await write(frameAt(page, 1), "r1c1", "7");
    await page.reload();
    for (const [index, digit] of ["4", "7"].entries()) {
      await page.locator("iframe").nth(index).scrollIntoViewIfNeeded();
      await expect(digitAt(frameAt(page, index), "r1c1")).toHaveText(digit);
    }
  });
}

test("two boards keep their places and games in a blog on another site", async ({
  playwright,
  site,
}) => {
  test.slow();
  // A profile that lets another site's frames have storage, so that there is some to erase.
  const folder = test.info().outputPath("profile");
  mkdirSync(`${folder}/Default`, { recursive: true });
  writeFileSync(`${folder}/Default/Preferences`, '{"profile":{"cookie_controls_mode":0}}');
  const profile = await playwright.chromium.launchPersistentContext(folder, launchOptions);
  const page = await profile.newPage();
  await readBlog(site, {
    visit: (url) => page.goto(url),
    reload: () => page.reload(),
    inPost: (fn, argument) => page.evaluate(fn, argument),
    inFrame: (index, fn) => frameAt(page, index).locator("html").evaluate(fn),
    click: (index, selector) => frameAt(page, index).locator(selector).click(),
    type: (key) => page.keyboard.press(key),
  }).finally(() => profile.close());
});

test("the post's save and the frame's are reconciled, and neither is lost", async ({
  page,
  post,
}) => {
  await post(SCRIPT + HARD);
  const frame = frameAt(page);
  const [inPost, inFrame] = [page.locator("html"), frame.locator("html")];
  const saveOf = (root) =>
    root.evaluate(() => Object.entries(localStorage).find(([key]) => key.endsWith("/hard")));
  // Written while no board is open, which would save over it.
  const returnWith = async (root, [key, text]) => {
    const origin = await root.evaluate(() => location.href.split("#")[0]);
    await (root === inPost ? post("") : page.goto(new URL("../embed.js", origin).href));
    await page.evaluate((save) => localStorage.setItem(...save), [key, text]);
    await post(SCRIPT + HARD);
  };
  await write(frame, "r1c1", "4");
  await expect.poll(() => saveOf(inPost)).toBeDefined();
  const older = new Map([
    [inPost, await saveOf(inPost)],
    [inFrame, await saveOf(inFrame)],
  ]);
  await write(frame, "r5c5", "7");
  const [key, newer] = await saveOf(inFrame);
  for (const [root, save] of [...older, [inFrame, [key, "damaged"]]]) {
    await returnWith(root, save);
    await expect(digitAt(frame, "r5c5")).toHaveText("7");
    await expect(frame.getByRole("status")).not.toContainText(/copy|new game/);
  }

  await frame.getByRole("button", { name: "Undo", exact: true }).click();
  await write(frame, "r5c5", "2");
  await returnWith(inPost, [older.get(inPost)[0], newer]);
  await expect(digitAt(frame, "r5c5")).toHaveText("2");
  await expect(frame.getByRole("status")).toContainText("kept as a copy");
  for (const root of [inPost, inFrame]) {
    await expect.poll(() => root.evaluate(() => Object.values(localStorage))).toContain(newer);
  }
});

test("the post keeps only saves of its own game, from its own frame", async ({ page, post }) => {
  await post(`${SCRIPT}<madrigal-board game="a"></madrigal-board>`);
  const save = (game, text, name = "hard") => ({
    madrigal: 1,
    type: "save",
    detail: { key: `game/madrigal/embed/${game}/${name}`, text },
  });
  await page.evaluate((message) => postMessage(message, "*"), save("a", "fromThePost"));
  const messages = [save("b", "x"), save("a/b", "x"), save("a", 5), save("a", "<b>")];
  messages.push(save("a", "x".repeat(256_001)), save("a", "kept", "guided"));
  await frameAt(page)
    .getByRole("grid")
    .evaluate((_, all) => all.map((message) => parent.postMessage(message, "*")), messages);
  await expect.poll(() => page.evaluate(() => Object.values(localStorage))).toEqual(["kept"]);
});

test("with the frame's storage blocked, the game comes back, and opens on the full page", async ({
  page,
  post,
}) => {
  for (const board of [
    HARD,
    `<madrigal-board puzzle="${"58".padEnd(81, ".")}"></madrigal-board>`,
  ]) {
    await post(SCRIPT + board, "post", "localhost");
    await write(frameAt(page), "r2c5", "4");
    await page.reload();
    await expect(digitAt(frameAt(page), "r2c5")).toHaveText("4");
    const opening = page.context().waitForEvent("page");
    await frameAt(page).getByRole("link", { name: "Open the full page" }).click();
    const full = await opening;
    await expect(digitAt(full, "r2c5")).toHaveText("4");
    await full.close();
  }
});

test("the reader's mode outlasts a new theme, and gives way to a new mode", async ({
  page,
  post,
}) => {
  await post(SCRIPT + HARD);
  const mode = frameAt(page).locator('.board-modes [aria-pressed="true"]');
  const set = (...attribute) =>
    page.locator("madrigal-board").evaluate((board, it) => board.setAttribute(...it), attribute);
  await frameAt(page).getByRole("button", { name: "Guided", exact: true }).click();
  await set("theme", "dark");
  await expect(frameAt(page).locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(mode).toHaveText("Guided");
  await set("mode", "guided");
  await expect.poll(() => mode.evaluate(() => location.hash)).toContain("mode=guided");
  await set("mode", "hard");
  await expect(mode).toHaveText("Hard");
});

test("another post has its own game, unless both name one", async ({ page, post }) => {
  for (const [html, expected] of [
    [HARD, ""],
    [HARD.replace("mode", 'game="a &amp; b" mode'), "4"],
  ]) {
    await post(SCRIPT + html, "first");
    await write(frameAt(page), "r1c1", "4");
    await post(SCRIPT + html, "second");
    await expect(digitAt(frameAt(page), "r1c1")).toHaveText(expected);
  }
});

test("it fits a 300 px column under aggressive styles, with rules, credit and a link", async ({
  page,
  post,
  site,
}) => {
  const styles = `<style>* { font-size: 40px !important; padding: 9px !important; }
    madrigal-board, iframe { display: inline !important; height: 20px !important; overflow: hidden !important; }</style>`;
  await post(`${styles}${SCRIPT}<div style="width: 300px">${HARD}</div>`);
  const frame = frameAt(page);
  await expect(frame.getByRole("grid")).toBeVisible();
  await expect.poll(() => overflow(frame)).toEqual([0, 0]);
  expect((await page.locator("iframe").boundingBox()).width).toBe(300);
  await expect(frame.getByText(/consecutive/).first()).toBeVisible();
  await expect(frame.getByText(/Fafrd/).first()).toBeVisible();
  await expect(frame.locator(`a[href="${site.url}#mode=hard"]`)).toBeVisible();
});

test("it reports changes and the win, and follows its attributes", async ({ page, post }) => {
  await post(`${SCRIPT}${HARD}<script>
    heard = {};
    for (const type of ["change", "solved"]) addEventListener(type, (e) => (heard[type] = e.detail));
  </script>`);
  const frame = frameAt(page);
  await page.locator("madrigal-board").evaluate((board) => board.setAttribute("theme", "dark"));
  await expect(frame.locator("html")).toHaveAttribute("data-theme", "dark");
  await digitAt(frame, "r1c1").click();
  for (const key of keysThatSolve()) await page.keyboard.press(key);
  await expect
    .poll(() => page.evaluate(() => heard))
    .toEqual({ change: { grid: SOLUTION.join("") }, solved: { seconds: expect.any(Number) } });
});

test("messages of another source or shape are ignored", async ({ page, post }) => {
  await post(
    `${SCRIPT}${HARD}<script>heard = []; addEventListener("solved", (e) => heard.push(e.detail))</script>`,
  );
  const solved = (detail) => ({ madrigal: 1, type: "solved", detail });
  const fromFrame = (message) =>
    frameAt(page)
      .getByRole("grid")
      .evaluate((_, data) => parent.postMessage(data, "*"), message);
  await fromFrame(solved({ seconds: "soon" }));
  await fromFrame({ madrigal: 1, type: "constructor" });
  await page.evaluate((message) => postMessage(message, "*"), solved({ seconds: 1 }));
  await fromFrame(solved({ seconds: 2 }));
  await expect.poll(() => page.evaluate(() => heard)).toEqual([{ seconds: 2 }]);
});

test("it plays in a sandbox with storage blocked, and takes keys only while focused", async ({
  page,
  post,
}) => {
  await post(
    `<p>A post</p><iframe sandbox="allow-scripts allow-same-origin" ${FRAME}></iframe>`,
    "post",
    "localhost",
  );
  const frame = frameAt(page);
  await write(frame, "r1c1", "4");
  await expect(frame.getByText(/not being (kept|saved)/)).toBeVisible();
  await page.getByText("A post").click();
  await page.keyboard.press("7");
  await expect(digitAt(frame, "r1c1")).toHaveText("4");
});

test("where it cannot start, it shows the puzzle and a link", async ({ page, post, site }) => {
  const classic = FRAME.replace("mode=hard", `puzzle=${"58".padEnd(81, ".")}`);
  await post(
    `<iframe sandbox="allow-scripts" ${FRAME}></iframe><iframe sandbox="allow-scripts" ${classic}></iframe>`,
  );
  await expect(frameAt(page).getByRole("img", { name: /11×11/ })).toBeVisible();
  await expect(frameAt(page).getByRole("link")).toHaveJSProperty("href", `${site.url}#mode=hard`);
  await expect(frameAt(page, 1).getByRole("img")).toHaveText("58");
  await expect(frameAt(page, 1).getByRole("link")).toHaveJSProperty(
    "href",
    `${site.url}play/#puzzle=${"58".padEnd(81, ".")}`,
  );
});

test("it loads only when near, and then nothing but itself", async ({ page, post, site }) => {
  site.sent.length = 0;
  await post(`${SCRIPT}<div style="height: 20000px"></div>${HARD}`);
  await page.locator("iframe").waitFor({ state: "attached" });
  expect(site.sent.map(({ path }) => path)).toEqual(["/embed.js"]);
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await write(frameAt(page), "r1c1", "4");
  const others = site.sent.filter(
    ({ path }) =>
      !/embed|home(\.js|_bg)|icon\.svg|sans|early|poster|frame|boot|double-tap|translation/.test(
        path,
      ),
  );
  expect(others).toEqual([]);
});

test("a classic puzzle plays, and gives hints", async ({ page, post }) => {
  const puzzle =
    "8..3...9...24...1.1...7.3.....9...3.7...4...6.6...8.....4.5...9.5...42...9...1..8";
  await post(`${SCRIPT}<madrigal-board puzzle="${puzzle}"></madrigal-board>`);
  const frame = frameAt(page);
  await expect(digitAt(frame, "r1c1")).toHaveText("8");
  await frame.getByRole("button", { name: "Hint", exact: true }).click();
  await expect(frame.getByRole("status")).toContainText(/box|row|column/);
});

test("a figure runs its job in a post, and an unknown one is named", async ({ page, post }) => {
  await post(`${SCRIPT}<madrigal-board figure="census"></madrigal-board>`);
  const census = frameAt(page).locator("#census");
  await run(census);
  await expect(output(census, "proper-four")).toHaveText("25,728");
  await expect.poll(() => overflow(frameAt(page))).toEqual([0, 0]);
  await page.locator("madrigal-board").evaluate((board) => board.setAttribute("figure", "<b>"));
  await expect(frameAt(page).getByRole("alert")).toContainText("no figure “<b>”");
});

test("the Embed dialog's snippets work, and the bare frame's height fits", async ({
  page,
  post,
}) => {
  const board = await Board.open(page, "#mode=hard");
  await board.key("Share").click();
  await board.key("Embed this puzzle").click();
  const dialog = page.getByRole("dialog", { name: "Embed this" });
  await expect(dialog.getByText("point at localhost")).toBeVisible();
  await expect(frameAt(page).getByRole("grid")).toBeVisible();
  await page.waitForTimeout(300);
  const snippets = await dialog
    .getByRole("textbox")
    .evaluateAll((all) => all.map(({ value }) => value));
  const [, game] = snippets[0].match(/ game="(\w+)" theme="page"/);
  expect(snippets[1]).toContain(`game=${game}"`);
  for (const [snippet, width] of [
    [snippets[0], 500],
    [snippets[1], 300],
    [snippets[1], 900],
  ]) {
    await post(`<div style="width: ${width}px">${snippet}</div>`);
    await write(frameAt(page), "r1c1", "4");
    await expect.poll(() => overflow(frameAt(page))).toEqual([0, 0]);
  }
});

test("a figure's Embed button previews that figure", async ({ page }) => {
  await page.goto("seventeen/");
  await (await openFigure(page, "regions")).getByRole("button", { name: /^Embed/ }).click();
  await expect(frameAt(page).locator("#regions .stage > *").first()).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a swipe scrolls the post until the board is tapped", async ({ page, post }) => {
    await post(`${SCRIPT}${HARD}<div style="height: 3000px"></div>`);
    const cell = digitAt(frameAt(page), "r9c6");
    const swipeUp = async () => {
      await page.evaluate(() => scrollTo(0, 0));
      const { x, y } = await cell.boundingBox();
      const path = [0, 30, 60, 90, 120, 120, 120].map((up) => ({ x: x + 9, y: y + 9 - up }));
      await new Board(page).touch(path);
      await page.waitForTimeout(700);
      return page.evaluate(() => scrollY);
    };
    expect(await swipeUp()).toBeGreaterThan(50);
    await page.evaluate(() => scrollTo(0, 0));
    await cell.tap();
    expect(await swipeUp()).toBe(0);
  });
});
