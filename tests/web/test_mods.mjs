import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Site, scratchFolder } from "./Site.mjs";
import { openBrowser, undercroft } from "./support.mjs";

const RUN = "runs/run-0001.recording";

/** A mod with one command, on the key G. */
function zipOfMod(t, body) {
    const folder = scratchFolder(t);
    mkdirSync(join(folder, "trial"));
    const manifest =
        'return { id = "trial", name = "<img src=missing.png>", version = "1", api = 2 }';
    writeFileSync(join(folder, "trial/mod.lua"), manifest);
    const command = `{ help = "try it", key = "G", perform = function()\n${body}\nend }`;
    writeFileSync(
        join(folder, "trial/try.lua"),
        `require("dungeon").register.command("try", ${command})`,
    );
    execFileSync("zip", ["-qr", "trial.zip", "trial"], { cwd: folder });
    return join(folder, "trial.zip");
}

async function install(tab, zip) {
    await tab.drop(zip);
    await tab.storedLike("mods/trial-1.zip", /^PK/);
    await tab.page.reload();
    await tab.settle();
}

test("a zip from the file chooser is installed, and plays", async (t) => {
    const site = await Site.open(t);
    const tab = await (await openBrowser(t)).visit(site.url);
    const choosing = tab.page.waitForEvent("filechooser");
    await tab.press("ArrowUp", "Enter", "Enter");
    await (await choosing).setFiles(zipOfMod(t, 'print("it has " .. tostring(io) .. " for io")'));
    await tab.storedLike("mods/trial-1.zip", /^PK/);
    await tab.page.waitForTimeout(2000);
    await tab.settle();
    await tab.press("Escape", "Enter", "g");
    await tab.storedLike(RUN, /\nmods trial\n/);
    await tab.said(/\bio\b/);
    assert.equal(await tab.page.locator("img").count(), 0);
});

test("a broken zip is refused by its name", async (t) => {
    const site = await Site.open(t);
    const tab = await (await openBrowser(t)).visit(site.url);
    const path = join(scratchFolder(t), "broken.zip");
    writeFileSync(path, "PK");
    await tab.drop(path);
    await tab.said(/^broken\.zip.*cut short/);
    await tab.press("Escape", "Enter");
    await tab.storedLike(RUN, /\nmods\n/);
});

const ENDLESS = {
    "a loop": "while true do pcall(function() while true do end end) end",
    "a tail call": "local function again() return again() end again()",
    "a pattern": 'string.find(("a"):rep(200), ("a*"):rep(20) .. "b")',
};

for (const [name, body] of Object.entries(ENDLESS)) {
    test(`${name} without end is stopped, and the run is kept`, async (t) => {
        const site = await Site.open(t);
        const tab = await (await openBrowser(t)).visit(site.url);
        await install(tab, zipOfMod(t, body));
        await tab.press("Enter", "Space", "g");
        await tab.said(/try\.lua:2: still running/);
        await tab.press("Escape", "Space");
        await tab.storedLike(RUN, /\n2 \w{16} wait\n$/);
    });
}

test("a packed campaign plays as its own game", async (t) => {
    const folder = join(scratchFolder(t), "site");
    undercroft("pack", "scripts/examples/bellwether", "--web", folder);
    const site = await Site.open(t, folder);
    const tab = await (await openBrowser(t)).start(site.url);
    await tab.firstFrame(); // its sprites move, so it never settles
    assert.equal(await tab.page.title(), "Bellwether");
    await tab.press("Enter");
    await tab.storedLike(RUN, /\ncampaign bellwether:/);
    await tab.page.waitForFunction(() => globalThis.loudest > 0);
    assert.deepEqual(
        tab.lines.filter((line) => /bellwether/.test(line)),
        [],
    );
});
