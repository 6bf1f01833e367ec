import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { test } from "node:test";
import { Site, scratchFolder } from "./Site.mjs";
import { openBrowser, undercroft } from "./support.mjs";

const FIRST_RELEASE = "tests/fixtures/releases/0.1.0";
const GAMES_FOR_EACH_HERO = Number(process.env.GAMES_FOR_EACH_HERO ?? 5);

/** Gives a function that verifies a recording in the browser, and returns what was printed. */
async function openVerifier(t) {
    const site = await Site.open(t);
    const browser = await openBrowser(t);
    return async (path, zips = []) => {
        const mods = zips.flatMap((zip) => ["--mod", `/given/${basename(zip)}`]);
        site.command(["replay", "--verify", `/given/${basename(path)}`, ...mods], [path, ...zips]);
        const tab = await browser.start(site.url);
        await tab.said(/finished with status/);
        await tab.page.close();
        return tab.lines.join("\n");
    };
}

test("whole games of the bot verify, hash for hash", async (t) => {
    const verify = await openVerifier(t);
    const heroes = undercroft("list", "hero", "--json").trim().split("\n");
    for (const [index, hero] of heroes.map((line) => JSON.parse(line).name).entries()) {
        const folder = scratchFolder(t);
        const seeds = `${index * GAMES_FOR_EACH_HERO + 1}..${(index + 1) * GAMES_FOR_EACH_HERO}`;
        undercroft("bot", "--hero", hero, "--seeds", seeds, "--record", folder);
        assert.equal(readdirSync(folder).length, GAMES_FOR_EACH_HERO);
        for (const name of readdirSync(folder)) {
            const said = await verify(join(folder, name));
            assert.match(said, /verified \d+ turns of a game that was won\n.*status 0/);
        }
    }
});

for (const name of readdirSync(`${FIRST_RELEASE}/recordings`)) {
    test(`${name} of 0.1 verifies`, async (t) => {
        const path = `${FIRST_RELEASE}/recordings/${name}`;
        const mods = readFileSync(path, "utf8")
            .match(/\nmods(.*)/)[1]
            .split(" ")
            .filter(Boolean);
        const zips = mods.map((id) => {
            const zip = resolve(scratchFolder(t), `${id}.zip`);
            execFileSync("zip", ["-qr", zip, id], { cwd: `${FIRST_RELEASE}/mods` });
            return zip;
        });
        const verify = await openVerifier(t);
        assert.match(await verify(path, zips), /verified \d+ turns.*\n.*status 0/);
    });
}

test("a dropped recording of 0.1 is shown, and then the game comes back", async (t) => {
    const site = await Site.open(t);
    const tab = await (await openBrowser(t)).visit(site.url);
    const title = await tab.drawCount();
    await tab.drop(`${FIRST_RELEASE}/recordings/won.recording`);
    await tab.page.waitForFunction((count) => globalThis.drawing.count > count + 100, title);
    await tab.press("Escape");
    await tab.settle();
    await tab.press("Enter");
    await tab.storedLike("runs/run-0001.recording", /\nrelease (?!0\.1\.0)/);
});

test("a game of Asteroids verifies", async (t) => {
    const folder = scratchFolder(t);
    const presses = Array.from({ length: 600 }, (_, count) => {
        const key = ["Left", "Space", "Up", "Space", "Right"][count % 5];
        return `${count * 10 + 1} key ${key} down\n${count * 10 + 2 + (count % 7)} key ${key} up\n`;
    });
    writeFileSync(join(folder, "keys"), presses.join(""));
    undercroft(
        "asteroids",
        "--headless",
        "--seed",
        "1",
        "--input",
        join(folder, "keys"),
        "--data-dir",
        folder,
    );
    const verify = await openVerifier(t);
    assert.match(
        await verify(join(folder, "asteroids/run-0001.recording")),
        /verified \d{4} turns/,
    );
});
