// The browser that the tests drive.

import { chromium, firefox } from "playwright-core";

/**
 * Starts the Firefox that FIREFOX names, or else the Chromium that CHROMIUM names.
 * @returns {Promise<import("playwright-core").Browser>}
 */
export function launch() {
  const { FIREFOX, CHROMIUM } = process.env;
  // This channel speaks WebDriver BiDi. The default one needs Playwright's patched Firefox.
  if (FIREFOX) return firefox.launch({ channel: "moz-firefox", executablePath: FIREFOX });
  return chromium.launch({ executablePath: CHROMIUM });
}
