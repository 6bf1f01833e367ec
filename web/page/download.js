/**
 * Fetches game.json's files at once, and moves the bar. Gives a promise of a Response for each, and
 * puts a copy of what came in `received`, by its address.
 */
export function download(files, bar, received) {
    bar.max = files.reduce((sum, file) => sum + file.size, 0);
    bar.value = 0;
    return files.map(async (file) => {
        const response = await fetch(file.url);
        if (!response.ok) {
            throw new Error(`The server answered ${response.status} for ${file.url}.`);
        }
        received.set(file.url, response.clone());
        const counter = new TransformStream({
            transform(bytes, next) {
                bar.value += bytes.length;
                next.enqueue(bytes);
            },
        });
        const body = response.body.pipeThrough(counter);
        return new Response(
            file.isGzipped ? body.pipeThrough(new DecompressionStream("gzip")) : body,
        );
    });
}
