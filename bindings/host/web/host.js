// What main.c asks of the page, in Emscripten's form for a library. web/page/start.js supplies
// `Module.pacer`.
mergeInto(LibraryManager.library, {
    host_await_input: function (timeout) {
        Module.pacer.awaitInput(timeout);
    },

    host_await_frame: function () {
        Module.pacer.awaitFrame();
    },

    host_note_input: function () {
        Module.pacer.noteInput();
    },

    host_finish: function (status, reason) {
        Module.onFinish(status, UTF8ToString(reason));
    },
});
