import { tell } from "./notice.js";

const LARGEST_FILE = 64 << 20;
const DROPPED = "/dropped";
const BROWSERS_KEYS = ["F5", "F11", "F12"];
const NO_FULLSCREEN = "The browser does not allow fullscreen here.";

/** What core/platform/page.h offers the game. */
export class Page {
    #core;
    #isPressing = false;
    #afterPress = [];

    constructor(core) {
        this.#core = core;
        core.FS.mkdir(DROPPED);
        core.FS.chdir(DROPPED); // so that messages give a file's bare name
        addEventListener("dragover", (event) => event.preventDefault());
        addEventListener("drop", (event) => {
            event.preventDefault();
            this.#open([...event.dataTransfer.files]);
        });
        core.canvas.addEventListener("contextmenu", (event) => event.preventDefault());
        // In a frame of another page, keys come only once it has the focus.
        core.canvas.addEventListener("pointerdown", () => focus());
        core.canvas.addEventListener("webglcontextlost", () => {
            tell(
                "The browser has taken the picture away. Every completed turn is saved: reload the page.",
            );
        });
        this.#leaveBrowsersKeys();
        this.#followPresses();
        this.#playSoundWhileSeen();
    }

    // SDL tries once, as the first touch begins, which is too soon for a browser to allow it.
    #playSoundWhileSeen() {
        const update = () => {
            const sound = this.#core.SDL2?.audioContext;
            return document.hidden ? sound?.suspend() : sound?.resume();
        };
        addEventListener("touchend", update, { capture: true });
        document.addEventListener("visibilitychange", update);
    }

    // SDL would swallow every key.
    #leaveBrowsersKeys() {
        const hide = (event) => {
            const isShortcut =
                event.metaKey || (event.ctrlKey && !event.altKey && event.key !== "Control");
            if (isShortcut || BROWSERS_KEYS.includes(event.key)) {
                event.stopImmediatePropagation();
            }
        };
        addEventListener("keydown", hide, { capture: true });
    }

    #followPresses() {
        const start = () => {
            this.#isPressing = true;
        };
        const end = () => {
            this.#isPressing = false;
            for (const action of this.#afterPress.splice(0)) {
                action();
            }
        };
        addEventListener("touchstart", start, { capture: true });
        addEventListener("touchend", end, { capture: true });
        addEventListener("touchcancel", end, { capture: true });
    }

    // A browser takes a touch as leave to do these things only when the finger lifts.
    #withLeave(action) {
        if (this.#isPressing) {
            this.#afterPress.push(action);
        } else {
            action();
        }
    }

    async #open(chosen) {
        const files = this.#core.FS;
        for (const name of files.readdir(DROPPED).filter((name) => !/^\.\.?$/.test(name))) {
            files.unlink(`${DROPPED}/${name}`);
        }
        for (const file of chosen) {
            if (file.size > LARGEST_FILE) {
                tell(`${file.name} is over the limit of ${LARGEST_FILE >> 20} MiB.`);
                continue;
            }
            try {
                files.writeFile(file.name, new Uint8Array(await file.arrayBuffer()));
                this.#core.ccall("page_drop", null, ["string"], [file.name]);
            } catch {
                tell(`${file.name} cannot be read. If it is a folder, make a zip of it.`);
            }
        }
    }

    chooseFile() {
        const chooser = Object.assign(document.createElement("input"), {
            type: "file",
            hidden: true,
        });
        chooser.addEventListener("change", () => this.#open([...chooser.files]));
        document.querySelector("input")?.remove();
        document.body.append(chooser);
        this.#withLeave(() => chooser.click());
    }

    download(name, bytes) {
        const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
        const link = Object.assign(document.createElement("a"), { href, download: name });
        this.#withLeave(() => link.click());
    }

    copyLink(query) {
        const link = new URL(`?${query}`, location).href;
        this.#withLeave(async () => {
            try {
                await navigator.clipboard.writeText(link);
                tell(`Copied:\n${link}`);
            } catch {
                tell(`Copy this link:\n${link}`);
            }
        });
    }

    takeQuery() {
        const pairs = [...new URLSearchParams(location.search)];
        history.replaceState(null, "", location.pathname);
        return pairs;
    }

    // Not through SDL, which would restyle the canvas and hide the notices.
    switchFullscreen() {
        this.#withLeave(async () => {
            if (document.fullscreenElement) {
                await document.exitFullscreen();
            } else if (document.fullscreenEnabled) {
                await document.documentElement.requestFullscreen().catch(() => tell(NO_FULLSCREEN));
            } else {
                tell(NO_FULLSCREEN);
            }
        });
    }
}
