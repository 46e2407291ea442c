// Asks the browser not to clear the site's storage, once that holds someone's work.

/** The keys of work, as opposed to settings. `docs/saves.md` lists them. */
const WORK = /^(game\/|daily\/|set\/draft|play-draft|hunt\/)/;

/** @param {URL} site */
function holdsWork(site) {
  const prefix = `madrigal:${site.pathname}:`;
  try {
    const keys = Object.keys(localStorage);
    return keys.some((key) => key.startsWith(prefix) && WORK.test(key.slice(prefix.length)));
  } catch {
    return false;
  }
}

/** The line on `/saved/` that shows the browser's answer, with a button to ask. */
function offerToAsk() {
  const line = document.getElementById("persistence");
  const [button, answer] = [line?.querySelector("button"), line?.querySelector("span")];
  if (!line || !button || !answer) return;
  const agreed = "This browser has agreed to keep your work when space runs short.";
  const declined = "This browser has made no promise, so export now and then.";
  line.hidden = false;
  navigator.storage.persisted().then(
    (isKept) => answer.replaceChildren(isKept ? agreed : ""),
    () => {},
  );
  button.addEventListener("click", async () => {
    answer.textContent = (await navigator.storage.persist().catch(() => false)) ? agreed : declined;
  });
}

/** @param {URL} site */
export function keepStorage(site) {
  if (!navigator.storage?.persist) return;
  offerToAsk();
  // Firefox puts the question to the person, and no feature test tells that it will.
  if (navigator.userAgent.includes("Firefox/")) return;
  const asked = new AbortController();
  const ask = () => {
    if (asked.signal.aborted || !holdsWork(site)) return;
    asked.abort();
    navigator.storage.persist().catch(() => {});
  };
  for (const event of ["pointerup", "keyup", "change"]) {
    // After a moment, by when the step has been saved.
    addEventListener(event, () => setTimeout(ask, 500), { capture: true, signal: asked.signal });
  }
  ask();
}
