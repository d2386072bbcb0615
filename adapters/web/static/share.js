// Links to hand to other people.

import { button, h, words } from "./dom.js";

/** @import { Keys, Link } from "./frames.js" */

/** @param {Link} link */
export const qr = (link) => h("img.qr", { src: link.qr, alt: words["qr-code"] });

/**
 * @param {Link} link
 * @param {{ title?: string, opens?: boolean }} [how] With `opens`, it is of use on this device too.
 */
export function linkCard(link, { title, opens } = {}) {
  const url = opens
    ? h("a.url", { href: link.url, target: "_blank", rel: "noreferrer" }, link.url)
    : h("p.url", link.url);
  const copy = button(words.copy, async () => {
    getSelection()?.selectAllChildren(url);
    try {
      await navigator.clipboard.writeText(link.url);
    } catch {
      if (!document.execCommand("copy")) return; // there is no clipboard without https
    }
    copy.textContent = words.copied;
  });
  // A code that leads a phone to itself would only puzzle.
  const scan = link.local ? h("p.aside", words["only-here"]) : qr(link);
  return h("div.link", title && h("h2", title), scan, url, copy);
}

/**
 * A teacher's link and recovery code, which cannot be shown again.
 * @param {Keys} keys
 */
export function keysCard({ link, recovery }) {
  return h(
    "div.keys-card.printable",
    h("p", words["keys-about"]),
    h("h3", words["recovery-code"]),
    h("p.recovery", recovery),
    h("p.aside", words["recovery-about"]),
    h("h3", words["teacher-link"]),
    linkCard(link),
  );
}

export const printButton = () => button(words.print, () => print());
