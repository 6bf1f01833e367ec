/**
 * Which tab is writing which file. A claim is an empty database that its tab holds open: the browser
 * closes it with the tab, and only then lets another tab delete it. Web Locks would need HTTPS.
 */
export class Claims {
    #prefix;
    #channel;
    #onContest;
    #own = new Map();
    #others = new Set();

    constructor(name, onContest) {
        this.#prefix = `${name} claim `;
        this.#onContest = onContest;
        this.#channel = new BroadcastChannel(this.#prefix);
        this.#channel.onmessage = (message) => this.#follow(message.data);
    }

    /** Learns of the claims that were made before this tab opened. */
    async catchUp() {
        const names = (await indexedDB.databases()).map((database) => database.name);
        const claims = names.filter((name) => name.startsWith(this.#prefix));
        for (const name of claims) {
            this.#follow(name.slice(this.#prefix.length));
        }
    }

    #follow(path) {
        this.#others.add(path);
        indexedDB.deleteDatabase(this.#prefix + path).onsuccess = () => this.#others.delete(path);
    }

    take(path) {
        if (this.#own.has(path)) {
            return true;
        }
        if (this.#others.has(path)) {
            return false;
        }
        // With a new version, it is blocked if another tab took it a moment ago.
        const request = indexedDB.open(this.#prefix + path, Date.now());
        request.onblocked = () => this.#onContest(path);
        const opening = new Promise((resolve) => {
            request.onsuccess = () => {
                this.#channel.postMessage(path);
                resolve(request.result);
            };
        });
        this.#own.set(path, opening);
        return true;
    }

    release(path) {
        this.#own.get(path)?.then((database) => database.close());
        this.#own.delete(path);
    }
}
