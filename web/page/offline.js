const WAIT_MS = 1000;

async function fillCache(game, received) {
    const { scope } = await navigator.serviceWorker.register("worker.js");
    const cache = await caches.open(scope);
    const inScope = (name) => new URL(name, scope).href;
    const lasting = [...game.code, ...game.files.map((file) => file.url)].map(inScope);
    const kept = (await cache.keys()).map((request) => request.url);
    const isNew = (name) => !kept.includes(inScope(name));
    await cache.addAll(game.code.filter(isNew));
    for (const [name, response] of received) {
        if (isNew(name)) {
            await cache.put(name, response);
        }
    }

    // Only now does the cache turn to this version, so a visit that is cut short spoils nothing.
    const changing = ["index.html", "icon.svg"].map(inScope);
    for (const url of changing) {
        const response = await fetch(url);
        if (response.ok) {
            // A copy, because a host may have redirected, and a page cannot be served that way.
            await cache.put(url, new Response(response.body, response));
        }
    }
    await cache.put(inScope("game.json"), new Response(JSON.stringify(game)));
    const wanted = [...lasting, ...changing, inScope("game.json")];
    await Promise.all(kept.filter((url) => !wanted.includes(url)).map((url) => cache.delete(url)));
}

/** Keeps this version for worker.js, once the title is up. Browsers allow it on HTTPS alone. */
export function keepForOffline(game, received) {
    setTimeout(() => {
        fillCache(game, received).catch((error) =>
            console.info(`Not kept for offline play: ${error}`),
        );
    }, WAIT_MS);
}
