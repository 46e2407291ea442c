// The worker pool, when things go wrong and when everything runs at once.

import { pagePaths } from "./support/server.js";
import {
  expect,
  openEveryFigure,
  openFigure,
  output,
  run,
  runButton,
  test,
  useWorkers,
} from "./support/test.js";

async function startLongSampling(page) {
  await page.goto("seventeen/");
  const figure = await openFigure(page, "sampling");
  await figure.getByLabel("Draws", { exact: true }).fill("200000000");
  await runButton(figure).click();
  await expect(figure.locator("progress")).toBeVisible();
  await expect(output(figure, "draws")).toHaveText(/[1-9]/);
  return figure;
}

async function expectRecovery(figure) {
  await figure.getByLabel("Draws", { exact: true }).fill("20000");
  await run(figure);
  await expect(output(figure, "draws")).toHaveText("20,000");
}

for (const [file, pattern] of [
  ["script", /-worker(-simd)?\.js/],
  ["wasm", /-worker(-simd)?_bg\.wasm/],
]) {
  test(`a worker whose ${file} is missing fails with a reason, and a retry works`, async ({
    page,
    context,
  }) => {
    await context.route(pattern, (route) => route.fulfill({ status: 404 }));
    await page.goto("seventeen/");
    const figure = await openFigure(page, "sampling");
    await runButton(figure).click();
    await expect(figure).toHaveAttribute("data-state", "failed");
    await expect(figure.locator(".job").getByRole("alert")).toContainText("did not load");
    await context.unroute(pattern);
    await expectRecovery(figure);
  });
}

test("a worker that dies in silence fails its job", async ({ page }) => {
  await useWorkers(page, 1);
  const figure = await startLongSampling(page);
  await page.workers()[0].evaluate(() => void setTimeout(close));
  await expect(figure).toHaveAttribute("data-state", "failed", { timeout: 40_000 });
  await expect(figure.getByRole("alert")).toContainText("stopped answering");
  await expectRecovery(figure);
});

for (const [reader, garble, reason] of [
  ["the page", () => postMessage({ part: { run: 1 } }), "its message could not be read"],
  [
    "a worker",
    () => void dispatchEvent(new MessageEvent("message", { data: { close: {} } })),
    "it could not read a message",
  ],
]) {
  test(`a message that ${reader} cannot read fails the job`, async ({ page }) => {
    await useWorkers(page, 1);
    const figure = await startLongSampling(page);
    // Later, since the worker is ended for it and could not answer this call.
    await page.workers()[0].evaluate(`void setTimeout(${garble}, 200)`);
    await expect(figure.getByRole("alert")).toContainText(new RegExp(`${reason}.*missing field`));
    await expectRecovery(figure);
  });
}

test("a cancelled job leaves nothing in the next one's results", async ({ page }) => {
  const figure = await startLongSampling(page);
  await figure.getByRole("button", { name: "Cancel" }).click();
  await expect(figure).toHaveAttribute("data-state", "idle");
  await expect(runButton(figure)).toBeFocused();
  await expectRecovery(figure);
  await expect(output(figure, "proper")).toHaveText("0");
});

test("without SIMD the plain worker runs", async ({ page, site }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.goto("seventeen/");
  await expectRecovery(await openFigure(page, "sampling"));
  const scripts = page.workers().map((worker) => worker.url().replace(/assets\/\w+\//, ""));
  expect(new Set(scripts)).toEqual(new Set([`${site.url}seventeen-worker.js`]));
});

for (const path of pagePaths().filter((path) => path !== "embed/")) {
  test(`/${path} survives starting, cancelling and leaving all its jobs`, async ({ page }) => {
    await useWorkers(page, 2);
    await page.goto(`./${path}`);
    await openEveryFigure(page);
    const press = (words) =>
      page.locator(".job button").evaluateAll((buttons, words) => {
        for (const button of buttons) if (button.textContent.startsWith(words)) button.click();
      }, words);
    for (let round = 0; round < 3; round++) {
      await press("Run");
      await page.waitForTimeout(150);
      await press("Run");
      await press("Cancel");
    }
    await expect(page.locator('[data-state="running"], [data-state="failed"]')).toHaveCount(0);
    await expect.poll(() => page.workers().length).toBeLessThanOrEqual(2);
    await press("Run");
    await page.goto("about:blank");
    await expect.poll(() => page.workers().length).toBe(0);
  });
}
