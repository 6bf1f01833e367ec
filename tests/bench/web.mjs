// Times the game in Chromium beside the desktop program. It needs a display, and `make test-web` first.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { Site, scratchFolder } from "../web/Site.mjs";
import { launch, undercroft } from "../web/support.mjs";
import { Tab } from "../web/Tab.mjs";

const [START_ROUNDS, TURN_ROUNDS] = [9, 3];
const VIEW = { viewport: { width: 1280, height: 800 } };

const cleanUps = [];
const scope = { after: (cleanUp) => cleanUps.push(cleanUp) };
const site = await Site.open(scope);
const browser = await launch();

function median(values) {
    return values.toSorted((a, b) => a - b)[values.length >> 1];
}

async function race(name, rounds, onDesktop, inBrowser) {
    const [desktop, web] = [[], []];
    for (let round = 0; round < rounds; round++) {
        desktop.push(onDesktop());
        web.push(await inBrowser());
    }
    const [ours, peer] = [median(web), median(desktop)];
    const times = `browser=${ours.toFixed(3)}ms desktop=${peer.toFixed(3)}ms`;
    console.log(`bench ${name} ${times} times=${(ours / peer).toFixed(2)}`);
}

function startOnDesktop() {
    const env = { ...process.env, XDG_DATA_HOME: scratchFolder(scope), SDL_RENDER_VSYNC: "0" };
    env.LD_PRELOAD = resolve("build/bench/first_answer.so");
    const start = performance.now();
    const { stdout } = spawnSync("build/undercroft", { env, encoding: "utf8" });
    if (!stdout.includes("answered")) {
        throw new Error("the desktop program drew no frame");
    }
    return performance.now() - start;
}

// Runs in the page. It presses a key after the first frame, and waits until the next has been drawn.
function timeFirstAnswer() {
    globalThis.answered = new Promise((resolve) => {
        const { clear } = WebGLRenderingContext.prototype;
        let hasPressed = false;
        WebGLRenderingContext.prototype.clear = function (mask) {
            clear.call(this, mask);
            const isFirst = !hasPressed;
            queueMicrotask(() => {
                if (isFirst) {
                    hasPressed = true;
                    dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowDown", keyCode: 40 }));
                    return;
                }
                this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
                resolve(performance.now());
            });
        };
    });
}

// A first visit, in a browser that is already open.
async function startInBrowser() {
    const context = await browser.newContext(VIEW);
    const page = await context.newPage();
    await page.addInitScript(timeFirstAnswer);
    await page.goto(site.url, { waitUntil: "commit" });
    const milliseconds = await page.evaluate(() => globalThis.answered);
    await context.close();
    return milliseconds;
}

function turnsIn(report) {
    return Number(report.match(/verified (\d+) turns/)[1]);
}

function turnOnDesktop(recording) {
    const words = ["-f", "%U %S", "build/undercroft", "replay", "--verify", recording];
    const { stdout, stderr } = spawnSync("/usr/bin/time", words, { encoding: "utf8" });
    const [user, system] = stderr.split(" ").map(Number);
    return ((user + system) * 1000) / turnsIn(stdout);
}

// The tab's whole process counts, with its compiler's threads.
async function turnInBrowser() {
    const context = await browser.newContext(VIEW);
    const tab = await Tab.open(context, site.url);
    const turns = turnsIn(await tab.said(/verified/));
    const devTools = await browser.newBrowserCDPSession();
    const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
    const tabs = processInfo.filter(({ type }) => type === "renderer");
    await context.close();
    return (Math.max(...tabs.map(({ cpuTime }) => cpuTime)) * 1000) / turns;
}

await race("web-startup", START_ROUNDS, startOnDesktop, startInBrowser);
console.log(`bench web-download bytes=${Math.round(site.bytesSent / START_ROUNDS)}`);

const folder = scratchFolder(scope);
undercroft("bot", "--seeds", "3", "--record", folder);
const [name] = readdirSync(folder);
site.command(["replay", "--verify", `/given/${name}`], [join(folder, name)]);
await race("web-turn", TURN_ROUNDS, () => turnOnDesktop(join(folder, name)), turnInBrowser);

await browser.close();
for (const cleanUp of cleanUps) {
    cleanUp();
}
