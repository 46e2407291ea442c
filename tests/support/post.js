// A blog post at another origin, to embed things in.

import { listen } from "./server.js";
import { test as base } from "./test.js";

// `post(html)` opens a blog post at another origin, with `{site}` standing for Madrigal's address.
// A test's window is a private one, so from another host name the frame has no storage.
export const test = base.extend({
  post: async ({ page, site }, use) => {
    let body = "";
    const blog = await listen((_, response) => {
      response.setHeader("Content-Type", "text/html; charset=utf-8");
      response.end(`<!doctype html><meta name="viewport" content="width=device-width">${body}`);
    });
    await use((html, path = "post", host = "127.0.0.1") => {
      body = html.replaceAll("{site}", site.url);
      return page.goto(`http://${host}:${blog.port}/${path}`);
    });
    blog.close();
  },
});

export const SCRIPT = '<script src="{site}embed.js" async></script>';

export const frameAt = (page, index = 0) => page.locator("iframe").nth(index).contentFrame();

/** How far the frame's content sticks out of it, down and across. */
export const overflow = (frame) =>
  frame
    .locator("html")
    .evaluate((root) => [root.scrollHeight - innerHeight, root.scrollWidth - innerWidth]);
