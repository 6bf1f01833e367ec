import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { afterward } from "./afterward.mjs";
import { Tab } from "./Tab.mjs";

const { chromium } = createRequire(resolve("build/web-parts/npm/index.js"))("playwright-core");

export const DESKTOP = { viewport: { width: 1100, height: 700 } };
export const PHONE = {
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
};

export function launch() {
    // Without a graphics card, WebGL is drawn in software.
    const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
    return chromium.launch({ executablePath: "/usr/bin/chromium", args });
}

/** A browser with nothing stored. The test fails if a tab's console has shown an error. */
export async function openBrowser(test, device = DESKTOP) {
    const browser = await launch();
    const context = await browser.newContext(device);
    const tabs = [];
    afterward(test, async () => {
        await browser.close();
        assert.deepEqual(
            tabs.flatMap((tab) => tab.errors),
            [],
        );
    });
    async function start(url) {
        tabs.push(await Tab.open(context, url));
        return tabs.at(-1);
    }
    async function visit(url) {
        const tab = await start(url);
        await tab.settle();
        return tab;
    }
    return { context, start, visit };
}

/** Runs the desktop program, and returns what it printed. */
export function undercroft(...words) {
    return execFileSync("build/undercroft", words, { encoding: "utf8" });
}

/** Plays some lines in the desktop program's text mode. */
export function undercroftText(input, ...words) {
    return execFileSync("build/undercroft", ["--text", ...words], { encoding: "utf8", input });
}
