#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/platform/audio.h"
#include "core/platform/clock.h"
#include "core/platform/input.h"
#include "core/platform/storage.h"
#include "core/platform/typing.h"
#include "core/render/image.h"
#include "core/render/shapes.h"
#include "core/render/text.h"
#include "tests/c/support.h"

static void any_frame_rate_gives_the_same_steps(void **state) {
    const int rates[] = {30, 60, 144};
    for (int i = 0; i < 3; i++) {
        FixedClock clock = {.steps_per_second = 120, .most_steps = 8};
        int steps = 0;
        for (int frame = 0; frame < 100 * rates[i]; frame++) {
            steps += fixed_clock_advance(&clock, 1.0 / rates[i]);
        }
        assert_int_equal(steps, 12000);
    }
}

static void the_rest_of_a_stall_is_dropped(void **state) {
    FixedClock clock = {.steps_per_second = 120, .most_steps = 8};
    assert_int_equal(fixed_clock_advance(&clock, 5), 8);
    assert_int_equal(fixed_clock_advance(&clock, 0), 0);
}

static void a_note_has_its_pitch_and_length(void **state) {
    size_t count = 0;
    int16_t *samples = synth_render(&(Note){WAVE_SINE, 0, 0.5, 440, 440, 1, 0}, 1, &count);
    assert_int_equal(count, SYNTH_RATE);
    int cycles = 0;
    for (size_t i = SYNTH_CHANNELS; i < count; i += SYNTH_CHANNELS) {
        cycles += samples[i - SYNTH_CHANNELS] <= 0 && samples[i] > 0;
    }
    assert_in_range(cycles, 217, 221);
    free(samples);

    assert_null(synth_render(&(Note){WAVE_SINE, 9, 2, 440, 440, 1, 0}, 1, &count));
    assert_error_mentions("within 10 seconds");
}

static void sounds_play_with_a_device_and_are_silent_without(void **state) {
    Sound sound;
    assert_true(sound_init(&sound, &(Note){WAVE_NOISE, 0, 1, 900, 200, 0.5, 0}, 1));
    SDL_setenv("SDL_AUDIODRIVER", "no such driver", 1);
    assert_false(audio_open());
    assert_false(sound_play(&sound, 1, 0));

    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    assert_true(audio_open());
    assert_true(sound_play(&sound, 1, -1));
    sound_free(&sound);
    audio_close();
    SDL_Quit();
}

static Input pushed(const Window *window, SDL_Event event) {
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    SDL_PushEvent(&event);
    Input input;
    assert_true(input_next(window, 0, &input));
    return input;
}

static void keys_go_by_place_and_touches_count_up_from_the_bottom(void **state) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_false(window_display_exists());
    Window window;
    assert_true(window_open(&window, "test", 700, 500));

    SDL_Keysym french_w = {.scancode = SDL_SCANCODE_W, .sym = SDLK_z};
    Input key = pushed(&window, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = french_w}});
    assert_int_equal(key.kind, INPUT_KEY_DOWN);
    assert_string_equal(key.text, "W");

    SDL_MouseButtonEvent click = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .y = 20};
    Input touch = pushed(&window, (SDL_Event){.button = click});
    assert_int_equal(touch.kind, INPUT_TOUCH_BEGAN);
    assert_int_equal(touch.y, 480);

    click.button = SDL_BUTTON_RIGHT;
    assert_int_equal(pushed(&window, (SDL_Event){.button = click}).kind, INPUT_RIGHT_CLICK);
    Input wheel = pushed(&window, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -2}});
    assert_int_equal(wheel.kind, INPUT_WHEEL);
    assert_int_equal(wheel.y, -2);
    window_close(&window);
    SDL_Quit();
}

static void push_key(Uint32 type, SDL_Scancode scancode, Uint16 modifiers) {
    SDL_Keysym key = {.scancode = scancode, .mod = modifiers};
    SDL_PushEvent(&(SDL_Event){.key = {.type = type, .keysym = key}});
}

static int drain(const Window *window, InputKind counted) {
    int count = 0;
    for (Input input; input_next(window, 0, &input);) {
        count += input.kind == counted;
    }
    return count;
}

static void keys_that_a_us_keyboard_lacks_have_names(void **state) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    Window window;
    assert_true(window_open(&window, "test", 700, 500));
    SDL_Keysym iso = {.scancode = SDL_SCANCODE_NONUSBACKSLASH};
    Input key = pushed(&window, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = iso}});
    assert_string_equal(key.text, "<");
    assert_string_equal(input_key_name("<"), "<");
    assert_string_equal(input_key_name("yen"), "Yen");

    push_key(SDL_KEYDOWN, SDL_SCANCODE_UNKNOWN, KMOD_NONE);
    assert_int_equal(drain(&window, INPUT_KEY_DOWN), 0);
    window_close(&window);
    SDL_Quit();
}

static void text_input_is_on_only_when_wanted_or_for_a_symbol(void **state) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    Window window;
    assert_true(window_open(&window, "test", 700, 500));
    push_key(SDL_KEYDOWN, SDL_SCANCODE_W, KMOD_NONE);
    assert_false(SDL_IsTextInputActive());

    // All within one frame, so the text must outlast the release of Shift.
    push_key(SDL_KEYDOWN, SDL_SCANCODE_LSHIFT, KMOD_LSHIFT);
    assert_true(SDL_IsTextInputActive());
    push_key(SDL_KEYUP, SDL_SCANCODE_LSHIFT, KMOD_NONE);
    typing_want(false);
    assert_true(SDL_IsTextInputActive());
    assert_int_equal(drain(&window, INPUT_KEY_UP), 1);
    assert_false(SDL_IsTextInputActive());

    typing_want(true);
    drain(&window, INPUT_TEXT);
    assert_true(SDL_IsTextInputActive());
    typing_want(false);
    drain(&window, INPUT_TEXT);
    assert_false(SDL_IsTextInputActive());
    window_close(&window);
    SDL_Quit();
}

static void sprites_shapes_and_text_share_one_batch(void **state) {
    static const char svg[] = "<svg width='8' height='8'><circle cx='4' cy='4' r='4'/></svg>";
    Window window;
    Image image;
    assert_true(window_open_headless(&window, 64, 64, 1));
    assert_true(image_load(&image, svg, sizeof svg - 1));
    Canvas *canvas = canvas_new(window.renderer);
    for (int i = 0; i < 100; i++) {
        assert_true(draw_image(canvas, &image, (Box){0, 0, 9, 9}));
        draw_ellipse(canvas, (Box){5, 5, 9, 9});
        assert_true(draw_text(canvas, "two words", (Point){30, 30}));
    }
    batch_flush(&canvas->batch);
    assert_int_equal(canvas->batch.calls, 1);
    canvas_free(canvas);
    image_free(&image);
    window_close(&window);
}

static void a_log_has_one_holder_and_a_file_has_a_limit(void **state) {
    char path[] = "/tmp/undercroft-test-XXXXXX";
    close(mkstemp(path));
    assert_true(storage_replace(path, "old", 3));
    Log first = {0};
    Log second = {0};
    assert_int_equal(log_open(&first, path, true), LOG_TAKEN);
    assert_int_equal(log_open(&first, path, false), LOG_OPENED);
    assert_int_equal(log_open(&second, path, false), LOG_TAKEN);
    assert_true(log_append(&first, "er", 2));
    log_close(&first);

    Writer contents = {0};
    assert_true(storage_read(path, 5, &contents));
    assert_memory_equal(contents.data, "older", 5);
    writer_free(&contents);
    assert_false(storage_read(path, 4, &contents));
    assert_error_mentions("limit of 4 bytes");
    writer_free(&contents);
    remove(path);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_frame_rate_gives_the_same_steps),
        cmocka_unit_test(the_rest_of_a_stall_is_dropped),
        cmocka_unit_test(a_note_has_its_pitch_and_length),
        cmocka_unit_test(sounds_play_with_a_device_and_are_silent_without),
        cmocka_unit_test(keys_go_by_place_and_touches_count_up_from_the_bottom),
        cmocka_unit_test(keys_that_a_us_keyboard_lacks_have_names),
        cmocka_unit_test(text_input_is_on_only_when_wanted_or_for_a_symbol),
        cmocka_unit_test(sprites_shapes_and_text_share_one_batch),
        cmocka_unit_test(a_log_has_one_holder_and_a_file_has_a_limit),
    };
    return RUN_TESTS(tests);
}
