/** Resumes the game when what it waits for has come. */
export class Pacer {
    #resume;
    #timer = null;

    constructor(resume) {
        this.#resume = resume;
    }

    awaitFrame() {
        requestAnimationFrame(() => this.#resume());
    }

    awaitInput(timeout) {
        this.#timer = setTimeout(() => {
            this.#timer = null;
            this.#resume();
        }, timeout);
    }

    /** SDL is still queueing the input, so the game takes it just afterward. */
    noteInput() {
        if (this.#timer !== null) {
            clearTimeout(this.#timer);
            this.#timer = null;
            queueMicrotask(this.#resume);
        }
    }
}
