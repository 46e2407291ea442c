// Runs before the first paint, so that the page never flashes in the wrong theme or layout.
{
  const root = document.documentElement;
  const asked = new URLSearchParams(location.hash.slice(1));
  root.classList.add("js");
  let hasPlayed = false;
  try {
    const prefix = `madrigal:${new URL(root.dataset.root ?? "", location.href).pathname}:`;
    const theme =
      root.dataset.page === "embed" ? asked.get("theme") : localStorage.getItem(`${prefix}theme`);
    if (theme === "light" || theme === "dark") root.dataset.theme = theme;
    hasPlayed = ["madrigal//mode", "game/madrigal//guided", "game/madrigal//hard"].some(
      (key) => localStorage.getItem(prefix + key) !== null,
    );
  } catch {
    // With storage blocked, the system's theme holds, and every visit is a first.
  }
  if (root.dataset.page === "home" && !hasPlayed && !asked.has("mode") && !asked.has("share")) {
    root.classList.add("first-visit");
  }
}
