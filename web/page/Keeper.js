import { Claims } from "./Claims.js";
import { tell } from "./notice.js";
import { Store } from "./Store.js";

const ADVICE = "You can play on, and download a run from the title screen.";
const FORBIDDEN = `This browser does not let the game store anything, so all is lost when the page closes. ${ADVICE}`;
const FULL = `The browser's storage is full, so your last turns are not saved. ${ADVICE}`;
const CONTESTED =
    "Another tab is playing this run, so nothing more is saved in this one. Reload it.";

/** What core/platform/keeper.h asks for. The game's files are in memory, and this mirrors them. */
export class Keeper {
    #store = null;
    #claims = null;
    #channel = null;
    #files = null;
    /** Pieces that have come before there is a file system. */
    #early = [];
    /** By path, the first offset that is yet to be stored. */
    #changes = new Map();
    /** Files whose last write failed. They go whole with the next change. */
    #owed = new Set();
    #released = new Set();
    #hasFailed = false;

    /** Games in different folders of one site keep apart. */
    static async open(folder) {
        const keeper = new Keeper();
        try {
            await keeper.#connect(`undercroft ${folder}`);
        } catch {
            tell(FORBIDDEN);
        }
        return keeper;
    }

    async #connect(name) {
        const store = await Store.open(name);
        const claims = new Claims(name, () => this.#giveUp());
        this.#channel = new BroadcastChannel(name);
        this.#channel.onmessage = (message) => this.#apply(message.data);
        await claims.catchUp();
        this.#early = (await store.read()).concat(this.#early);
        this.#store = store;
        this.#claims = claims;
    }

    #giveUp() {
        this.#store = null;
        tell(CONTESTED);
    }

    attach(files) {
        this.#files = files;
        this.#apply(this.#early.splice(0));
    }

    #apply(pieces) {
        const files = this.#files;
        if (!files) {
            this.#early.push(...pieces);
            return;
        }
        for (const { path, offset, bytes } of pieces) {
            files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
            const stream = files.open(path, offset === 0 ? "w" : "a");
            const { size } = files.stat(path);
            if (size > offset) {
                files.truncate(path, offset);
            }
            // A piece after a gap was stored while the failure before it was still unknown.
            if (size >= offset) {
                files.write(stream, bytes, 0, bytes.length, offset);
            }
            files.close(stream);
        }
    }

    #pieceOf(path, offset) {
        const bytes = new Uint8Array(this.#files.stat(path).size - offset);
        const stream = this.#files.open(path, "r");
        this.#files.read(stream, bytes, 0, bytes.length, offset);
        this.#files.close(stream);
        return { path, offset, bytes };
    }

    noteChange(path, offset) {
        this.#changes.set(path, Math.min(offset, this.#changes.get(path) ?? offset));
    }

    claim(path) {
        this.#released.delete(path);
        const isClaimed = this.#claims?.take(path) ?? true;
        if (isClaimed) {
            this.noteChange(path, 0); // an empty file too must reach the other tabs
        }
        return isClaimed;
    }

    /** The file is stored again as one piece, which is quicker to load. */
    release(path) {
        this.noteChange(path, 0);
        this.#released.add(path);
    }

    /** Stores what has changed. Call it whenever the game rests. */
    flush() {
        if (this.#changes.size === 0 || !this.#store) {
            return;
        }
        for (const path of this.#owed) {
            this.noteChange(path, 0);
        }
        this.#owed.clear();
        const pieces = [...this.#changes].map(([path, offset]) => this.#pieceOf(path, offset));
        this.#changes.clear();
        this.#write(pieces);
        this.#channel.postMessage(pieces);
        for (const path of this.#released) {
            this.#claims.release(path);
        }
        this.#released.clear();
    }

    async #write(pieces) {
        try {
            await this.#store.write(pieces);
            if (this.#hasFailed && this.#owed.size === 0) {
                this.#hasFailed = false;
                tell("The game is being saved again.");
            }
        } catch (error) {
            for (const { path } of pieces) {
                this.#owed.add(path);
            }
            if (!this.#hasFailed) {
                tell(
                    error?.name === "QuotaExceededError"
                        ? FULL
                        : `Your last turns are not saved. ${ADVICE}\n${error}`,
                );
            }
            this.#hasFailed = true;
        }
    }
}
