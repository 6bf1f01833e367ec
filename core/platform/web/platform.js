// The functions of keeper.h and page.h, in Emscripten's form for a library. They only convert their
// arguments: web/page/start.js supplies `Module.keeper` and `Module.page`.
mergeInto(LibraryManager.library, {
    $pathOfDescriptor__deps: ["$FS"],
    $pathOfDescriptor: function (descriptor) {
        return FS.getPath(FS.getStream(descriptor).node);
    },

    keeper_note_change__deps: ["$pathOfDescriptor"],
    keeper_note_change: function (descriptor, offset) {
        Module.keeper.noteChange(pathOfDescriptor(descriptor), offset);
    },

    keeper_claim__deps: ["$pathOfDescriptor", "$setErrNo", "$ERRNO_CODES"],
    keeper_claim: function (descriptor) {
        const isClaimed = Module.keeper.claim(pathOfDescriptor(descriptor));
        if (!isClaimed) {
            setErrNo(ERRNO_CODES.EWOULDBLOCK);
        }
        return isClaimed;
    },

    keeper_release__deps: ["$pathOfDescriptor"],
    keeper_release: function (descriptor) {
        Module.keeper.release(pathOfDescriptor(descriptor));
    },

    page_download: function (name, bytes, size) {
        Module.page.download(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size));
    },

    page_choose_file: function () {
        Module.page.chooseFile();
    },

    page_copy_link: function (query) {
        Module.page.copyLink(UTF8ToString(query));
    },

    page_switch_fullscreen: function () {
        Module.page.switchFullscreen();
    },

    page_move_query: function (words, capacity) {
        let size = 0;
        for (const pair of Module.page.takeQuery()) {
            const ended = pair.map((word) => `${word.replaceAll("\0", "\uFFFD")}\0`);
            const bytes = new TextEncoder().encode(ended.join(""));
            if (size + bytes.length <= capacity) {
                HEAPU8.set(bytes, words + size);
                size += bytes.length;
            }
        }
        return size;
    },
});
