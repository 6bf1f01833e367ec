// Serves the game when there is no network. The page fills the cache: see page/offline.js.

const PATIENCE_MS = 4000;

// The other files have their version in their names, and never change.
const CHANGING = ["", "index.html", "game.json", "icon.svg"];

const scope = self.registration.scope;

async function answer(request) {
    const name = request.url.slice(scope.length).split(/[?#]/)[0];
    const kept = await caches.match(scope + (name || "index.html"), { cacheName: scope });
    if (!kept) {
        return fetch(request);
    }
    if (!CHANGING.includes(name)) {
        return kept;
    }
    const options = { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) };
    const fresh = await fetch(request, options).catch(() => null);
    return fresh?.ok || fresh?.type === "opaqueredirect" ? fresh : kept;
}

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("fetch", (event) => {
    if (event.request.method === "GET" && event.request.url.startsWith(scope)) {
        event.respondWith(answer(event.request));
    }
});
