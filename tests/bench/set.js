// How long a setter waits: from the press that starts a check to its verdict on the page.

import { measure, openFigure, run, withPage } from "../support/bench.js";

await withPage("set/", async (page) => {
  const figure = await openFigure(page, "set", { unfold: false });
  await figure.getByText("One solution").waitFor();
  await measure("Madrigal proved unique", 0.05, () => run(figure), 9);

  await figure.locator('[data-cell="r10c9"]').click();
  await page.keyboard.press("Delete");
  await figure.getByText("1 digit is forced").waitFor();
  await measure("Without its cage, with the forced cells", 0.25, () => run(figure));
});
