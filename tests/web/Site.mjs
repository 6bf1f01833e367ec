import { once } from "node:events";
import {
    cpSync,
    mkdtempSync,
    readFile,
    readFileSync,
    renameSync,
    rmSync,
    writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, extname, join } from "node:path";
import { afterward } from "./afterward.mjs";

const SUB_PATH = "/games/of mine/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

export function scratchFolder(test) {
    const folder = mkdtempSync(join(tmpdir(), "undercroft-web-"));
    afterward(test, () => rmSync(folder, { recursive: true }));
    return folder;
}

/** A copy of a web folder, on a plain server of its own: a sub-path, no compression, no headers. */
export class Site {
    bytesSent = 0;

    static async open(test, source = "build/web") {
        const site = new Site();
        site.folder = scratchFolder(test);
        cpSync(source, site.folder, { recursive: true });
        site.server = createServer((request, response) => site.#answer(request, response));
        await once(site.server.listen(0, "127.0.0.1"), "listening");
        site.url = `http://127.0.0.1:${site.server.address().port}${encodeURI(SUB_PATH)}`;
        afterward(test, () => site.stop());
        return site;
    }

    #answer(request, response) {
        const path = decodeURI(new URL(request.url, this.url).pathname);
        const name = path.slice(SUB_PATH.length) || "index.html";
        readFile(join(this.folder, name), (error, bytes) => {
            if (error || !path.startsWith(SUB_PATH)) {
                response.writeHead(404).end();
                return;
            }
            this.bytesSent += bytes.length;
            response.writeHead(200, {
                "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
            });
            response.end(bytes);
        });
    }

    stop() {
        this.server.close();
        this.server.closeAllConnections();
    }

    editGame(edit) {
        const path = join(this.folder, "game.json");
        const game = JSON.parse(readFileSync(path));
        edit(game);
        writeFileSync(path, JSON.stringify(game));
    }

    renameVersion(from, to) {
        renameSync(join(this.folder, from), join(this.folder, to));
        const path = join(this.folder, "game.json");
        writeFileSync(path, readFileSync(path, "utf8").replaceAll(from, to));
    }

    /** From now on the page runs this command line. Each of `files` is there, under /given. */
    command(words, files = []) {
        this.editGame((game) => {
            game.arguments = words;
            game.files = game.files.filter((file) => !file.path.startsWith("/given/"));
            for (const file of files) {
                const url = basename(file);
                cpSync(file, join(this.folder, url));
                game.files.push({ url, size: readFileSync(file).length, path: `/given/${url}` });
            }
        });
    }
}
