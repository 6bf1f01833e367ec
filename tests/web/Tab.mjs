import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90000);
const QUIET_MS = 400;

/** Waits until `probe` gives something true, and returns that. */
export async function eventually(probe, what) {
    for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(50)) {
        const found = await probe();
        if (found) {
            return found;
        }
    }
    assert.fail(`waited in vain for ${what}`);
}

// Runs in the page, before the game.
function watchOutput() {
    globalThis.drawing = { count: 0, last: 0 };
    const { drawArrays } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.drawArrays = function (...details) {
        globalThis.drawing = { count: globalThis.drawing.count + 1, last: performance.now() };
        drawArrays.apply(this, details);
    };
    globalThis.loudest = 0;
    const { createScriptProcessor } = AudioContext.prototype;
    AudioContext.prototype.createScriptProcessor = function (...details) {
        const node = createScriptProcessor.apply(this, details);
        const listen = ({ outputBuffer }) => {
            globalThis.loudest = Math.max(globalThis.loudest, ...outputBuffer.getChannelData(0));
        };
        setTimeout(() => node.addEventListener("audioprocess", listen));
        return node;
    };
}

// Runs in the page.
async function readStorage() {
    const outcomeOf = (request) =>
        new Promise((resolve) => {
            request.onsuccess = () => resolve(request.result);
        });
    const database = await outcomeOf(
        indexedDB.open(`undercroft ${new URL(".", location).pathname}`),
    );
    const pieces = await outcomeOf(database.transaction("pieces").objectStore("pieces").getAll());
    database.close();
    const files = {};
    for (const { path, bytes } of pieces) {
        const name = path.replace("/data/undercroft/", "");
        files[name] = (files[name] ?? "") + new TextDecoder().decode(bytes);
    }
    return files;
}

/** One tab with the game in it. */
export class Tab {
    lines = [];
    errors = [];

    static async open(context, url) {
        const tab = new Tab();
        tab.page = await context.newPage();
        tab.page.setDefaultTimeout(PATIENCE_MS);
        tab.page.on("console", (message) => {
            (message.type() === "error" ? tab.errors : tab.lines).push(message.text());
        });
        tab.page.on("pageerror", (error) => tab.errors.push(String(error)));
        await tab.page.addInitScript(watchOutput);
        await tab.page.goto(url, { waitUntil: "commit" });
        return tab;
    }

    drawCount() {
        return this.page.evaluate(() => globalThis.drawing.count);
    }

    firstFrame() {
        return this.page.waitForFunction(() => globalThis.drawing?.count > 0);
    }

    /** Waits until something has been drawn, and then nothing for a moment. */
    async settle() {
        const isQuiet = (quiet) =>
            globalThis.drawing?.count > 0 && performance.now() - globalThis.drawing.last > quiet;
        await sleep(100);
        await eventually(() => this.page.evaluate(isQuiet, QUIET_MS), "the drawing to stop");
    }

    async nextFrames() {
        await this.page.evaluate(async () => {
            await new Promise(requestAnimationFrame);
            await new Promise(requestAnimationFrame);
        });
    }

    async press(...keys) {
        for (const key of keys) {
            await this.page.keyboard.press(key);
            await this.nextFrames();
        }
    }

    /** Puts exactly these fingers on the screen, as `{ id, x, y }`. */
    async touch(type, touchPoints) {
        this.devTools ??= await this.page.context().newCDPSession(this.page);
        await this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
        await this.nextFrames();
    }

    async tap([x, y]) {
        await this.touch("touchStart", [{ id: 0, x, y }]);
        await this.touch("touchEnd", []);
    }

    async drop(path) {
        const dispatch = ([name, bytes]) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
            dispatchEvent(new DragEvent("drop", { dataTransfer }));
        };
        await this.page.evaluate(dispatch, [basename(path), [...readFileSync(path)]]);
    }

    /** What has reached the browser's storage: by name, each file as text. */
    stored() {
        return this.page.evaluate(readStorage);
    }

    /** Waits until a stored file matches, and returns it. */
    storedLike(name, pattern) {
        return eventually(async () => {
            const text = (await this.stored())[name];
            return text !== undefined && pattern.test(text) && text;
        }, `${name} to match ${pattern}`);
    }

    /** Waits for a line on the console. The game prints there each fault that it shows. */
    said(pattern) {
        const describe = { toString: () => `${pattern} among: ${this.lines.join("\n")}` };
        return eventually(() => this.lines.find((line) => pattern.test(line)), describe);
    }

    notice() {
        return this.page.locator("#notice p").innerText();
    }
}
