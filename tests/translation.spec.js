import { Board } from "./support/board.js";
import { expect, openFigure, output, test } from "./support/test.js";

// Models of what each browser's translator does to an element that holds text. Each "translates"
// into capitals, and shares no scope with this file.
const TRANSLATORS = {
  Chrome: (element) => {
    for (const node of [...element.childNodes]) {
      if (!(node instanceof Text)) continue;
      const font = document.createElement("font");
      font.append(node.data.toUpperCase());
      node.replaceWith(font);
    }
  },
  // It reuses text nodes in order, merges those that touch, and drops comments.
  Firefox: (element) => {
    const nodes = [...element.childNodes];
    const texts = nodes.filter((node) => node instanceof Text);
    const parts = [];
    for (const node of nodes) {
      if (node instanceof Element) parts.push(node);
      if (node instanceof Text) {
        parts.push((typeof parts.at(-1) === "string" ? parts.pop() : "") + node.data.toUpperCase());
      }
      node.remove();
    }
    for (const part of parts) {
      element.append(part instanceof Node ? part : Object.assign(texts.shift(), { data: part }));
    }
  },
  Safari: (element) => {
    const nodes = [...element.childNodes];
    for (const node of nodes) node.remove();
    element.append(...nodes.map((node) => (node instanceof Text ? node.data.toUpperCase() : node)));
  },
};

/** Translates what is not yet translated, from a world of its own, as a browser does. */
async function translate(page, translator) {
  const pass = (rewrite) => {
    const isEnglish = (node) => node instanceof Text && /[a-z]/.test(node.data);
    for (const element of document.querySelectorAll("main *")) {
      const isExempt = element.closest("[translate=no], svg, textarea");
      if (!isExempt && [...element.childNodes].some(isEnglish)) rewrite(element);
    }
  };
  const session = await page.context().newCDPSession(page);
  const { frameTree } = await session.send("Page.getFrameTree");
  const world = await session.send("Page.createIsolatedWorld", { frameId: frameTree.frame.id });
  const { exceptionDetails } = await session.send("Runtime.evaluate", {
    contextId: world.executionContextId,
    expression: `(${pass})(${translator})`,
  });
  expect(exceptionDetails).toBeUndefined();
}

for (const [browser, translator] of Object.entries(TRANSLATORS)) {
  test(`translated as by ${browser}, the verdict follows the puzzle`, async ({ page }) => {
    await page.goto("set/");
    await openFigure(page, "set", { unfold: false });
    const [board, verdict] = [new Board(page), output(page, "solutions")];
    await expect(verdict).toHaveText("One solution");
    await translate(page, translator);
    await expect(verdict).toHaveText("ONE SOLUTION");
    await board.cell("r10c9").click();
    await board.press("Delete");
    await expect(verdict).toHaveText("Several solutions");
    await translate(page, translator);
    await expect(verdict).toHaveText("SEVERAL SOLUTIONS");
    await board.press("Control+z");
    await expect(verdict).toHaveText("One solution");
  });

  test(`translated as by ${browser}, an embed takes every kind of change`, async ({ page }) => {
    await page.goto("embed/");
    const edits = [
      [({ count }) => Object.assign(count, { nodeValue: "two" }), "two boxes left!"],
      [({ noun }) => noun.remove(), "two left!"],
      [({ end }) => end.parentNode.insertBefore(new Text(" now"), end), "two left now!"],
      [
        ({ count }) => count.parentNode.insertBefore(new Text("just "), count),
        "just two left now!",
      ],
      [({ bold }) => bold.remove(), "just two now!"],
    ];
    const parts = await page.evaluateHandle(() => {
      const [line, bold] = ["p", "b"].map((name) => document.createElement(name));
      const [count, noun, end] = [new Text("nine"), new Text(" boxes"), new Comment()];
      line.id = "line";
      bold.append(" left");
      line.append(count, noun, bold, end, "!");
      document.querySelector("main").append(line);
      return { count, noun, bold, end };
    });
    for (const [edit, words] of edits) {
      await translate(page, translator);
      await expect(page.locator("#line")).toHaveText(/^[^a-z]+$/);
      await parts.evaluate(edit);
      await expect(page.locator("#line")).toHaveText(words);
    }
  });
}

test("a link copied from a translated figure is the same link", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("seventeen/");
  const figure = await openFigure(page, "sampling");
  const copy = async () => {
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await figure.getByRole("button", { name: "Copy link" }).click();
    const read = () => page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(read).toContain("#figure=");
    return read();
  };
  const link = await copy();
  expect(link).toContain("seed=");
  await figure.getByText("Seed", { exact: true }).evaluate((label) => {
    label.firstChild.replaceWith("Semilla");
  });
  expect(await copy()).toBe(link);
});

test("the grid and the digits are not for translating, and the status line is", async ({
  page,
}) => {
  await page.goto("embed/#mode=hard");
  const board = new Board(page);
  await expect(board.cell("r10c9")).toHaveJSProperty("translate", false);
  const key = page.getByRole("button", { name: "7", exact: true });
  await expect(key).toHaveJSProperty("translate", false);
  await expect(page.locator(".board-status")).toHaveJSProperty("translate", true);
});
