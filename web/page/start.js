// Loads the game that game.json describes, and joins it to the page.

import { download } from "./download.js";
import { Keeper } from "./Keeper.js";
import { tell } from "./notice.js";
import { keepForOffline } from "./offline.js";
import { Pacer } from "./Pacer.js";
import { Page } from "./Page.js";
import createCore from "./undercroft.js";

const STOPPED = "The game has stopped. Every completed turn is saved: reload the page to go on.";

function writeFile(files, path, bytes) {
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bytes, { canOwn: true });
}

function finish(status, reason) {
    console.info(`undercroft: finished with status ${status}`);
    tell(`${STOPPED}\n${reason}`);
}

function loadCore(response) {
    const headers = { "Content-Type": "application/wasm" };
    const compiling = WebAssembly.compileStreaming(new Response(response.body, { headers }));
    return compiling.then((module) =>
        createCore({
            canvas: document.querySelector("canvas"),
            printErr: (line) => console.warn(line),
            instantiateWasm(imports, receive) {
                WebAssembly.instantiate(module, imports).then(receive);
                return {};
            },
        }),
    );
}

export async function start(game) {
    const received = new Map();
    // The core is the first file.
    const [coreFile, ...others] = download(
        game.files,
        document.querySelector("progress"),
        received,
    );
    const [core, keeper, ...contents] = await Promise.all([
        coreFile.then(loadCore),
        Keeper.open(new URL(".", location).pathname),
        ...others.map(async (response) => (await response).arrayBuffer()),
    ]);
    contents.forEach((bytes, index) => {
        writeFile(core.FS, game.files[index + 1].path, new Uint8Array(bytes));
    });
    keeper.attach(core.FS);

    const run = (step) => {
        try {
            step();
        } catch (error) {
            finish(1, String(error));
        }
        keeper.flush();
    };
    core.keeper = keeper;
    core.page = new Page(core);
    core.pacer = new Pacer(() => run(core._host_resume));
    core.onFinish = finish;
    document.querySelector("#loading").hidden = true;
    run(() => core.callMain([...game.arguments]));
    keepForOffline(game, received);
}
