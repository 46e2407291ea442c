// What holds for every page that the build lists.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { DIST, pagePaths, serveSite } from "./support/server.js";
import {
  expect,
  figureIds,
  mountedHeights,
  openEveryFigure,
  openFigure,
  PHONE,
  stageHeights,
  test,
  withhold,
} from "./support/test.js";

const KB = 1000;
const articles = pagePaths().filter((path) => path !== "embed/");

const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

for (const path of pagePaths()) {
  test.describe(`/${path}`, () => {
    test("passes axe in light and dark, and fits 320 px", async ({ page }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      await page.goto(`./${path || "#mode=guided"}`);
      await openEveryFigure(page);
      for (const [colorScheme, width] of [
        ["light", 1280],
        ["dark", 320],
      ]) {
        await page.emulateMedia({ colorScheme });
        await page.setViewportSize({ width, height: 800 });
        await page.evaluate(() => scrollTo(0, 0));
        const { violations } = await new AxeBuilder({ page }).analyze();
        const found = violations.flatMap(({ id, nodes }) =>
          nodes
            .slice(0, 3)
            .map(({ target, failureSummary }) => `${id} ${target} ${failureSummary}`),
        );
        expect.soft(found, colorScheme).toEqual([]);
        expect.soft(await overflow(page), `sideways scrolling at ${width} px`).toBe(0);
      }
    });
  });
}

// The targets are 500 KB for a page and 300 KB for an embedded board. These miss them, for the
// reason in docs/performance.md, and may grow no further.
const OVER_TARGET = { "play/": 541, "set/": 621 };

const budgets = [
  ...articles.map((path) => [path, (OVER_TARGET[path] ?? 500) * KB]),
  ["embed/", 355 * KB],
  ["embed/#daily=easy", 366 * KB],
  [`embed/#puzzle=${"123456789".padEnd(81, ".")}`, 371 * KB],
];

for (const [path, budget] of budgets) {
  test(`/${path.slice(0, 17)} works within ${budget / KB} KB`, async ({ page }) => {
    const site = await serveSite({ gzip: true });
    // A worker is fetched after the page is usable, and only for a job.
    await withhold(page, /-worker/);
    await page.goto(site.url + path);
    await openFigure(page, (await figureIds(page))[0]);
    await page.evaluate(() => document.fonts.ready);
    site.close();
    const bytes = site.sent.reduce((sum, file) => sum + file.bytes, 0);
    console.log(`/${path.slice(0, 17)} transfers ${Math.round(bytes / KB)} KB`);
    expect(bytes).toBeLessThanOrEqual(budget);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const path of articles.filter((path) => path !== "verify/")) {
    test(`/${path} reserves the height at which each figure mounts`, async ({ page }) => {
      await withhold(page, /-worker|\.wasm$/);
      await page.goto(`./${path || "#mode=guided"}`, { waitUntil: "domcontentloaded" });
      await page.locator("main > details:not(.sidenote)").evaluateAll((folds) => {
        for (const fold of folds) fold.open = true;
      });
      const reserved = Object.fromEntries(await stageHeights(page));
      await page.unrouteAll({ behavior: "ignoreErrors" });
      await withhold(page, /-worker/);
      await page.reload();
      const mounted = await mountedHeights(page);
      const shifts = mounted.filter(([id, height]) => Math.abs(height - reserved[id]) > 24);
      expect(shifts, "run tests/tools/reserve.js").toEqual([]);
    });
  }
});

test("no other chapter's bundle holds the edge-matching lab", () => {
  const bundles = readdirSync(DIST, { recursive: true }).filter((file) => file.endsWith(".wasm"));
  const holders = bundles.filter((file) =>
    /edge-study|board_edges/.test(readFileSync(join(DIST, file), "latin1")),
  );
  const pages = new Set(holders.map((file) => basename(file).replace(/-worker.*|_bg.*/, "")));
  // /verify/ recomputes this chapter's facts too.
  pages.delete("verify");
  expect([...pages]).toEqual(["dead-ends"]);
});

test("a figure far down the page is not built until it is near", async ({ page }) => {
  await page.goto("seventeen/");
  const ids = await figureIds(page);
  await openFigure(page, ids[0]);
  await expect(page.locator(`#${ids.at(-1)} .stage`)).toBeEmpty();
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator(".stage:empty")).toHaveCount(0);
});

test("every link within the site leads to something", async ({ browser, site }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  const [targets, links] = [new Set(), new Set()];
  for (const path of pagePaths()) {
    await page.goto(site.url + path);
    targets.add(site.url + path);
    const ids = await page.locator("[id]").evaluateAll((all) => all.map(({ id }) => id));
    for (const id of ids) targets.add(`${site.url}${path}#${id}`);
    const hrefs = await page.locator("a[href]").evaluateAll((all) => all.map(({ href }) => href));
    for (const href of hrefs) links.add(href.replace(/#.*=.*/, ""));
  }
  await page.close();
  const inner = [...links].filter((link) => link.startsWith("http://127.0.0.1"));
  expect(inner).toContain(`${site.url}seventeen/#census`);
  expect(inner.filter((link) => !targets.has(link))).toEqual([]);
});

test("the theme that the reader picks outlasts the page", async ({ page }) => {
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await page.goto("verify/");
  const light = await paper();
  await page.getByRole("button", { name: "Dark theme" }).click();
  await page.goto("./");
  expect(await paper()).not.toBe(light);
});

test("without wasm the prose shows, and says what is missing", async ({ page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto("seventeen/");
  await expect(page.getByRole("alert")).toContainText("no WebAssembly");
  await expect(page.locator("#census figcaption")).toBeVisible();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the prose shows, and says what is missing", async ({ page }) => {
    await page.goto("seventeen/");
    await expect(page.locator("noscript .notice")).toBeVisible();
    await expect(page.locator("#census figcaption")).toBeVisible();
  });
});
