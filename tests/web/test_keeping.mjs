import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Site, scratchFolder } from "./Site.mjs";
import { openBrowser, undercroft, undercroftText } from "./support.mjs";
import { eventually } from "./Tab.mjs";

const RUN = "runs/run-0001.recording";
// The title's last choice is the files. Then the latest run, and its second file.
const TO_THE_SAVE = ["ArrowUp", "Enter", "ArrowDown", "Enter", "ArrowDown", "Enter"];

test("a closed tab resumes at its last turn", async (t) => {
    const site = await Site.open(t);
    const browser = await openBrowser(t);
    const first = await browser.visit(site.url);
    await first.press("Enter");
    await first.settle();
    await first.press("Space", "Space", "Space");
    await first.page.close();

    const second = await browser.visit(site.url);
    await second.press("Enter", "Space");
    const text = await second.storedLike(RUN, /\n4 \w+ wait\n$/);
    assert.doesNotMatch(text, /!snapshot|!state/);
});

test("a second tab is refused the run until the first has let it go", async (t) => {
    const site = await Site.open(t);
    const browser = await openBrowser(t);
    const first = await browser.visit(site.url);
    await first.press("Enter", "Space");
    await first.storedLike(RUN, /\n1 /);
    const second = await browser.visit(site.url);
    await second.press("Enter");
    await second.said(/another copy of Undercroft is playing this run/);

    await first.press("Space");
    await first.storedLike(RUN, /\n2 /);
    await first.page.close();
    const claims = async () =>
        (await indexedDB.databases()).filter(({ name }) => name.includes("claim"));
    await eventually(
        async () => (await second.page.evaluate(claims)).length === 0,
        "the claim to go",
    );
    await second.press("Escape", "Enter", "Space");
    await second.storedLike(RUN, /\n2 \w+ wait\n3 \w+ wait\n$/);
});

test("two tabs that both begin a run keep both", async (t) => {
    const site = await Site.open(t);
    const browser = await openBrowser(t);
    const tabs = [
        await browser.visit(`${site.url}?seed=1`),
        await browser.visit(`${site.url}?seed=2`),
    ];
    for (const [index, tab] of tabs.entries()) {
        await tab.press("Enter");
        await tab.storedLike(
            `runs/run-000${index + 1}.recording`,
            new RegExp(`\nseed ${index + 1}\n`),
        );
    }
    assert.match((await tabs[1].stored())[RUN], /\nseed 1\n/);
});

test("full storage is told, and saving takes up again with nothing lost", async (t) => {
    const site = await Site.open(t);
    const browser = await openBrowser(t);
    const tab = await browser.visit(site.url);
    const devTools = await browser.context.newCDPSession(tab.page);
    const { origin } = new URL(site.url);
    await devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await tab.press("Enter");
    await eventually(async () => {
        await tab.press("Space");
        return /storage is full/.test(await tab.notice());
    }, "the notice");

    await devTools.send("Storage.overrideQuotaForOrigin", { origin });
    await eventually(async () => {
        await tab.press("Space");
        return /saved again/.test(await tab.notice());
    }, "saving");
    const turns = [...(await tab.stored())[RUN].matchAll(/^(\d+) /gm)].map((line) =>
        Number(line[1]),
    );
    assert.deepEqual(turns, [...turns.keys()]);
    assert.ok(turns.length > 2);
});

test("forbidden storage is told, and the run can still be downloaded", async (t) => {
    const site = await Site.open(t);
    const browser = await openBrowser(t);
    await browser.context.addInitScript(() => {
        indexedDB.open = () => {
            throw new DOMException("The user denied permission.", "SecurityError");
        };
    });
    const tab = await browser.visit(site.url);
    assert.match(await tab.notice(), /does not let the game store anything/);
    await tab.press("Enter", "Space", "Escape", "ArrowUp", "Enter");
    const downloading = tab.page.waitForEvent("download");
    await tab.press(...TO_THE_SAVE);
    assert.equal((await downloading).suggestedFilename(), "run-0001.save");
});

test("a save goes from the desktop to the browser and back", async (t) => {
    const folder = scratchFolder(t);
    undercroftText("wait\nwait\n", "--seed", "8", "--data-dir", join(folder, "before"));
    const site = await Site.open(t);
    const browser = await openBrowser(t);
    const first = await browser.visit(site.url);
    await first.drop(join(folder, "before/runs/run-0001.save"));
    await first.storedLike("runs/run-0001.save", /\nseed 8\nturn 2\n/);
    await first.press("Space");
    await first.storedLike(RUN, /\n3 \w+ wait\n/);
    await first.page.close();

    const second = await browser.visit(site.url);
    const downloading = second.page.waitForEvent("download");
    await second.press(...TO_THE_SAVE);
    mkdirSync(join(folder, "after/runs"), { recursive: true });
    await (await downloading).saveAs(join(folder, "after/runs/run-0001.save"));
    undercroftText("wait\n", "--data-dir", join(folder, "after"));
    assert.match(undercroft("replay", "--verify", join(folder, "after", RUN)), /verified 4 turns/);
});
