const PIECES = "pieces";

function outcomeOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/**
 * Files in IndexedDB. A piece is `{ path, offset, bytes }`: what a file holds from that offset to
 * its end. So a turn adds one small piece, however long its recording is.
 */
export class Store {
    #database;

    constructor(database) {
        this.#database = database;
    }

    static async open(name) {
        const request = indexedDB.open(name, 1);
        request.onupgradeneeded = () => {
            request.result.createObjectStore(PIECES, { keyPath: ["path", "offset"] });
        };
        return new Store(await outcomeOf(request));
    }

    /** All pieces, by path and then by offset. */
    read() {
        return outcomeOf(this.#database.transaction(PIECES).objectStore(PIECES).getAll());
    }

    /** Keeps all of them or none. It is under way at once, so closing the tab does not stop it. */
    write(pieces) {
        return new Promise((resolve, reject) => {
            const transaction = this.#database.transaction(PIECES, "readwrite");
            transaction.oncomplete = resolve;
            transaction.onabort = () => reject(transaction.error);
            const table = transaction.objectStore(PIECES);
            for (const piece of pieces) {
                table.delete(IDBKeyRange.bound([piece.path, piece.offset], [piece.path, Infinity]));
                table.put(piece);
            }
            transaction.commit();
        });
    }
}
