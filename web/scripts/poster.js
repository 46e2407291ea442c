// Fits the embed's still picture to what was asked for. It stays up wherever the board cannot start,
// so this is a classic script: a frame sandboxed without its origin loads no other kind.
{
  const parameters = new URLSearchParams(location.hash.slice(1));
  const [picture, rules, link] = ["svg", ".rules", "a"].map((part) =>
    document.querySelector(`.poster ${part}`),
  );

  /** @param {string} givens */
  const drawClassic = (givens) => {
    /** @param {number} step */
    const lines = (step) =>
      Array.from({ length: 360 / step + 1 }, (_, n) => `M0 ${n * step}h360M${n * step} 0v360`);
    const digits = [...givens].map((digit, cell) => {
      const [x, y] = [(cell % 9) * 40 + 20, Math.floor(cell / 9) * 40 + 29];
      return /[1-9]/.test(digit) ? `<text class="given" x="${x}" y="${y}">${digit}</text>` : "";
    });
    return `<path class="grid-thin" d="${lines(40).join("")}"/>
      <path class="grid-thick" d="${lines(120).join("")}"/>${digits.join("")}`;
  };

  if (picture && rules && link instanceof HTMLAnchorElement) {
    const figure = parameters.has("figure");
    const level = figure ? null : parameters.get("daily");
    const isDaily = level !== null;
    const puzzle = figure || isDaily ? "" : parameters.get("puzzle");
    const page = isDaily ? "daily/" : puzzle ? "play/" : "";
    if (puzzle?.length === 81 && !/[{~]/.test(puzzle)) {
      picture.setAttribute("viewBox", "-2 -2 364 364");
      picture.setAttribute("aria-label", "A sudoku's givens");
      picture.innerHTML = drawClassic(puzzle);
      rules.textContent = "Fill the grid so that each row, column and box holds 1–9.";
    } else if (puzzle || parameters.has("share") || figure || isDaily) {
      picture.remove();
      rules.textContent = "This is interactive, and needs JavaScript and WebAssembly.";
    }
    for (const name of ["game", "theme", "element"]) parameters.delete(name);
    const fragment = isDaily ? new URLSearchParams({ level: level || "easy" }) : parameters;
    link.href = figure ? location.href : `../${page}#${fragment}`;
    // A sandbox may forbid following the link, but never reading it.
    link.after(` at ${new URL(`../${page}`, location.href)}`);
  }
}
