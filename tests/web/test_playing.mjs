import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Site, scratchFolder } from "./Site.mjs";
import { openBrowser, PHONE, undercroft, undercroftText } from "./support.mjs";
import { eventually } from "./Tab.mjs";

const RUN = "runs/run-0001.recording";
const FLIGHT = "asteroids/run-0001.recording";
const ON_PHONE = {
    settings: [290, 521],
    fullscreen: [195, 517],
    newGame: [100, 471],
    explore: [35, 752],
    left: [45, 790],
    fire: [345, 790],
};

test("a game played by keys verifies on the desktop", async (t) => {
    const site = await Site.open(t);
    const tab = await (await openBrowser(t)).visit(site.url);
    await tab.press("Enter", "Space", "Space", "x");
    await tab.storedLike(RUN, /\n2 \w+ wait\n3 /);
    await tab.settle();
    const path = join(scratchFolder(t), "played.recording");
    writeFileSync(path, (await tab.stored())[RUN]);
    assert.match(
        undercroft("replay", "--verify", path),
        /verified \d+ turns of an unfinished game\n/,
    );
});

test("it is sharp on a phone either way up, and plays by touch with sound", async (t) => {
    const site = await Site.open(t);
    const tab = await (await openBrowser(t, PHONE)).visit(site.url);
    const pixels = () =>
        tab.page.locator("canvas").evaluate((canvas) => [canvas.width, canvas.height]);
    assert.deepEqual(await pixels(), [780, 1688]);
    await tab.tap(ON_PHONE.newGame);
    await tab.storedLike(RUN, /!begin/);
    await tab.settle();
    await tab.tap(ON_PHONE.explore);
    await tab.storedLike(RUN, /\n1 /);
    await eventually(() => tab.page.evaluate(() => globalThis.loudest > 0), "sound");
    await tab.page.setViewportSize({ width: 844, height: 390 });
    await tab.settle();
    assert.deepEqual(await pixels(), [1688, 780]);
});

test("two fingers work at once in Asteroids", async (t) => {
    const site = await Site.open(t);
    site.command(["asteroids", "--seed", "1"]);
    const tab = await (await openBrowser(t, PHONE)).start(site.url);
    await tab.firstFrame();
    const [left, fire] = [ON_PHONE.left, ON_PHONE.fire].map(([x, y], id) => ({ id, x, y }));
    await tab.touch("touchStart", [left]);
    await tab.touch("touchStart", [left, fire]);
    await tab.storedLike(FLIGHT, / left fire\n/);
    await tab.touch("touchEnd", [left]);
    await tab.storedLike(FLIGHT, / left fire\n\d+ \w+ fire\n/);
});

test("a gamepad plays", async (t) => {
    const site = await Site.open(t);
    const tab = await (await openBrowser(t)).visit(site.url);
    await tab.page.evaluate(() => {
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
        const facts = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1 };
        globalThis.pad = { ...facts, axes: [0, 0, 0, 0], buttons };
        navigator.getGamepads = () => [globalThis.pad];
        dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: globalThis.pad }));
    });
    const [buttonA, rightShoulder] = [0, 5];
    for (const button of [buttonA, rightShoulder]) {
        for (const pressed of [true, false]) {
            await tab.page.evaluate(
                ([button, pressed]) => {
                    globalThis.pad.buttons[button] = { pressed, value: Number(pressed) };
                    globalThis.pad.timestamp += 1;
                },
                [button, pressed],
            );
            await sleep(600);
            await tab.nextFrames();
        }
    }
    await tab.storedLike(RUN, /\n1 \w+ wait\n/);
});

test("left alone, it draws nothing", async (t) => {
    const site = await Site.open(t);
    const tab = await (await openBrowser(t)).visit(site.url);
    for (const key of ["ArrowDown", "Enter"]) {
        const before = await tab.drawCount();
        await tab.press(key);
        await tab.settle();
        const after = await tab.drawCount();
        await sleep(3000);
        assert.ok(after > before);
        assert.equal(await tab.drawCount(), after);
    }
});

test("a link offers its run, and leaves the one in progress", async (t) => {
    const site = await Site.open(t);
    const browser = await openBrowser(t);
    const first = await browser.visit(site.url);
    await first.press("Enter", "Space");
    const before = await first.storedLike(RUN, / wait\n/);
    await first.page.close();

    const hero = JSON.parse(undercroft("list", "hero", "--json").split("\n")[1]).name;
    const tab = await browser.visit(`${site.url}?seed=77&hero=${hero}&mode=iron`);
    assert.equal((await tab.stored())["runs/run-0002.recording"], undefined);
    await tab.press("Enter");
    const heading = await tab.storedLike("runs/run-0002.recording", /!begin/);
    assert.match(heading, new RegExp(`\nhero ${hero}\nmode iron\nseed 77\n`));
    assert.equal((await tab.stored())[RUN], before);
    assert.equal(tab.page.url(), site.url);
});

test("the end screen copies a link to the run", async (t) => {
    const folder = scratchFolder(t);
    const doom = 'lua player.sheet.health = 1 player:addStatus("burning", 9)\n';
    undercroftText(doom, "--dev", "--seed", "3", "--mode", "iron", "--data-dir", folder);
    const site = await Site.open(t);
    const browser = await openBrowser(t);
    await browser.context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const tab = await browser.visit(site.url);
    await tab.drop(join(folder, "runs/run-0001.save"));
    await tab.storedLike("runs/run-0001.save", /\nseed 3\n/);
    await tab.press("Space");
    await sleep(3000);
    await tab.settle();
    await tab.press("ArrowLeft", "ArrowLeft", "Enter");
    await eventually(async () => /^Copied/.test(await tab.notice()), "the notice");
    const copied = await tab.page.evaluate(() => navigator.clipboard.readText());
    assert.equal(copied, `${site.url}?seed=3&hero=dot&mode=iron`);
});

test("markup in the address stays text", async (t) => {
    const site = await Site.open(t);
    const markup = encodeURIComponent("<img src=missing.png>%s\0");
    const tab = await (await openBrowser(t)).visit(
        `${site.url}?seed=1&hero=${markup}&${markup}=${"9".repeat(5000)}`,
    );
    await tab.press("Enter", "Enter");
    assert.doesNotMatch(await tab.storedLike(RUN, /!begin/), /\nseed 1\n/);
    assert.equal(await tab.page.locator("img").count(), 0);
});

test("after one visit it works offline, and still takes a new version", async (t) => {
    const site = await Site.open(t);
    const browser = await openBrowser(t);
    const isKept = (tab, title) => () =>
        tab.page.evaluate(
            async (title) => (await (await caches.match("game.json"))?.json())?.title === title,
            title,
        );
    const first = await browser.visit(site.url);
    await eventually(isKept(first, "Undercroft"), "the cache");
    assert.ok(site.bytesSent < 3e6, `the first visit took ${site.bytesSent} bytes`);

    const { folder } = JSON.parse(readFileSync(join(site.folder, "game.json")));
    site.renameVersion(folder, "next");
    site.editGame((game) => Object.assign(game, { title: "Newer" }));
    const second = await browser.visit(site.url);
    await eventually(isKept(second, "Newer"), "the new version");

    site.stop();
    const offline = await browser.visit(`${site.url}?seed=5`);
    assert.equal(await offline.page.title(), "Newer");
    await offline.press("Enter");
    await offline.storedLike(RUN, /\nseed 5\n/);
    const isOldKept = (name) => caches.match(`${name}/start.js`).then(Boolean);
    assert.equal(await offline.page.evaluate(isOldKept, folder), false);
});

test("fullscreen follows the browser, and is entered only when asked for", async (t) => {
    const site = await Site.open(t);
    const tab = await (await openBrowser(t, PHONE)).visit(site.url);
    const fills = (wanted) =>
        tab.page.waitForFunction(
            (wanted) => Boolean(document.fullscreenElement) === wanted,
            wanted,
        );
    await tab.tap(ON_PHONE.settings);
    await tab.tap(ON_PHONE.fullscreen);
    await fills(true);
    await tab.page.evaluate(() => document.exitFullscreen());
    await tab.settle();
    await tab.tap(ON_PHONE.fullscreen);
    await fills(true);
    await tab.settle();
    await tab.tap(ON_PHONE.fullscreen);
    await fills(false);
});

test("a frame that forbids storage is told what it lacks", async (t) => {
    const site = await Site.open(t);
    const host =
        '<link rel="icon" href="icon.svg"><iframe src="." sandbox="allow-scripts"></iframe>';
    writeFileSync(join(site.folder, "host.html"), host);
    const tab = await (await openBrowser(t)).start(`${site.url}host.html`);
    await tab.page.frameLocator("iframe").getByText("needs allow-same-origin").waitFor();
    tab.errors = []; // the browser has logged what it refused
});
