const pending = new WeakMap();

async function runEach([first, ...rest]) {
    try {
        await first();
    } finally {
        if (rest.length > 0) {
            await runEach(rest);
        }
    }
}

/** As `test.after`, but the last given runs first, so that a browser closes before its site does. */
export function afterward(test, cleanUp) {
    if (!pending.has(test)) {
        pending.set(test, []);
        test.after(() => runEach(pending.get(test)));
    }
    pending.get(test).unshift(cleanUp);
}
