// The Embed button's dialog: both snippets, over a live preview.

import { encodeInputs } from "./figure-inputs.js";

/** The narrowest column that a bare frame is sized for, and the widths that it stops at. */
const WIDTHS = { narrowest: 300, board: 420, figure: 640 };
/** In pixels. Another day's rules may be longer than today's, and may follow an offer to go back. */
const ROOM_FOR_OTHER_DAYS = 180;

const MARKUP = `
  <div class="dialog-head">
    <h2>Embed this</h2>
    <form method="dialog"><button class="quiet">Close</button></form>
  </div>
  <div class="stack">
    <p class="notice" hidden>These snippets point at localhost, which only this computer can reach.
      Publish the site, then copy them from there.</p>
    <label class="field"><span>With a script, which keeps the height right</span>
      <textarea name="element" rows="3" readonly></textarea></label>
    <p><button type="button" data-copy="element">Copy the script</button></p>
    <label class="field"><span>As a bare frame, where scripts are not allowed</span>
      <textarea name="frame" rows="3" readonly></textarea></label>
    <p><button type="button" data-copy="frame">Copy the frame</button></p>
    <p class="note">Preview</p>
    <iframe title="Preview" style="width: 100%; height: 600px; border: 1px solid var(--line)"></iframe>
  </div>`;

/** @param {string} text */
const quoted = (text) =>
  `"${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;")}"`;

/** A name that no other snippet has, so that its save depends on nothing in the post. */
const freshGameName = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

/**
 * The height that holds the preview's content at every width up to `widest`.
 * @param {HTMLIFrameElement} preview
 * @param {number} widest
 */
function heightThatFits(preview, widest) {
  let tallest = 0;
  for (let width = WIDTHS.narrowest; width <= widest; width += 20) {
    preview.style.width = `${width}px`;
    preview.getBoundingClientRect();
    tallest = Math.max(tallest, preview.contentDocument?.body.offsetHeight ?? 0);
  }
  preview.style.width = "100%";
  // Room for a status line that grows.
  return Math.ceil(tallest / 10) * 10 + 40;
}

/**
 * @param {HTMLButtonElement} button
 * @param {HTMLTextAreaElement} snippet
 */
async function copy(button, snippet) {
  snippet.select();
  try {
    await navigator.clipboard.writeText(snippet.value);
    button.textContent = "Copied";
  } catch {
    button.textContent = "Selected: copy it from above";
  }
}

/**
 * @param {URL} site
 * @param {URLSearchParams} parameters
 */
export function openEmbedDialog(site, parameters) {
  const dialog = document.createElement("dialog");
  dialog.setAttribute("aria-label", "Embed this");
  dialog.innerHTML = MARKUP;
  const [element, frame] = dialog.querySelectorAll("textarea");
  const [preview] = dialog.querySelectorAll("iframe");
  const isLocal = /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/.test(site.hostname);
  dialog.querySelector(".notice")?.toggleAttribute("hidden", !isLocal);

  const figure = document.getElementById(parameters.get("figure") ?? "");
  const inputs = figure ? encodeInputs(figure) : "";
  const named = new URLSearchParams(parameters);
  const isDaily = parameters.has("daily");
  if (!parameters.has("figure") && !isDaily) named.set("game", freshGameName());
  const settings = [...named, ...(inputs ? [["inputs", inputs]] : []), ["theme", "page"]];
  const attributes = settings.map(([name, value]) => ` ${name}=${quoted(value)}`).join("");
  element.value = `<script src=${quoted(`${site}embed.js`)} async></script>
<madrigal-board${attributes}><a href=${quoted(location.href.split("#")[0])}>Open on Madrigal</a></madrigal-board>`;

  /** @param {URLSearchParams} asked */
  const address = (asked) => `${site}embed/#${asked}${inputs && `&${inputs}`}`;
  const widest = parameters.has("figure") ? WIDTHS.figure : WIDTHS.board;
  /** @param {number} height */
  const writeFrame = (height) => {
    frame.value = `<iframe src=${quoted(address(named))} title="Madrigal" loading="lazy" width="${widest}" height="${height}" referrerpolicy="no-referrer-when-downgrade" allow="clipboard-write" style="max-width:100%;border:0"></iframe>`;
  };
  writeFrame(700);

  /** @param {MessageEvent} message */
  const fit = ({ source, data }) => {
    if (source !== preview.contentWindow || data?.type !== "height") return;
    preview.style.height = `${data.detail + 2}px`;
    writeFrame(heightThatFits(preview, widest) + (isDaily ? ROOM_FOR_OTHER_DAYS : 0));
  };
  addEventListener("message", fit);
  for (const button of dialog.querySelectorAll("button")) {
    const snippet = { element, frame }[button.dataset.copy ?? ""];
    if (snippet) button.addEventListener("click", () => copy(button, snippet));
  }
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("close", () => {
    removeEventListener("message", fit);
    dialog.remove();
  });
  preview.src = `${address(parameters)}&game=preview&theme=${document.documentElement.dataset.theme ?? ""}`;
  document.body.append(dialog);
  dialog.showModal();
}
