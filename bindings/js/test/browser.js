// The browser that the tests drive.

import { chromium } from "playwright-core";

/** @returns {Promise<import("playwright-core").Browser>} */
export const launch = () => chromium.launch({ executablePath: process.env.CHROMIUM });
