#include "core/platform/gamepads.h"
#include "tests/c/support.h"

enum { FULL = SDL_JOYSTICK_AXIS_MAX };

static Window window;

static int open_window(void **state) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    // Virtual pads have these ids, so a real pad cannot disturb the tests.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
    return window_open(&window, "test", 700, 500) ? 0 : -1;
}

static int close_window(void **state) {
    window_close(&window);
    SDL_Quit();
    return 0;
}

// Takes every waiting input. "+" is a key going down and "-" one coming up.
static void assert_inputs(const char *expected) {
    char seen[256] = "";
    Input input;
    while (input_next(&window, 0, &input)) {
        if (input.kind == INPUT_KEY_DOWN || input.kind == INPUT_KEY_UP) {
            SDL_strlcat(seen, input.kind == INPUT_KEY_DOWN ? "+" : "-", sizeof seen);
            SDL_strlcat(seen, input.text, sizeof seen);
        } else if (input.kind == INPUT_FOCUS_LOST) {
            SDL_strlcat(seen, "(focus lost)", sizeof seen);
        }
    }
    assert_string_equal(seen, expected);
}

static SDL_Joystick *attach(void) {
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(device);
    assert_non_null(pad);
    return pad;
}

static SDL_Joystick *plug_in(void) {
    SDL_Joystick *pad = attach();
    assert_inputs("");
    return pad;
}

static void unplug(SDL_Joystick *pad) {
    int device = 0;
    while (SDL_JoystickGetDeviceInstanceID(device) != SDL_JoystickInstanceID(pad)) {
        device++;
    }
    assert_int_equal(SDL_JoystickDetachVirtual(device), 0);
}

static void set_button(SDL_Joystick *pad, int button, bool is_down, const char *expected) {
    SDL_JoystickSetVirtualButton(pad, button, is_down);
    assert_inputs(expected);
}

static void set_stick(SDL_Joystick *pad, double x, double y, const char *expected) {
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)(x * FULL));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)(y * FULL));
    assert_inputs(expected);
}

static void buttons_and_triggers_are_keys(void **state) {
    SDL_Joystick *pad = plug_in();
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++) {
        SDL_JoystickSetVirtualButton(pad, button, true);
    }
    assert_inputs("+Pad A+Pad B+Pad X+Pad Y+Pad Back+Pad Start+Pad LS+Pad RS+Pad LB+Pad RB"
                  "+Pad Up+Pad Down+Pad Left+Pad Right");
    set_button(pad, SDL_CONTROLLER_BUTTON_X, false, "-Pad X");

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, FULL);
    assert_inputs("+Pad LT");
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, -FULL);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, FULL);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, FULL);
    assert_inputs("-Pad LT+Pad RT");
}

static void a_tap_between_two_frames_is_not_lost(void **state) {
    SDL_Joystick *pad = plug_in();
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, true);
    SDL_JoystickUpdate();
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, false);
    SDL_JoystickUpdate();
    assert_inputs("+Pad A-Pad A");
}

static void the_stick_has_a_dead_zone_and_does_not_chatter(void **state) {
    SDL_Joystick *pad = plug_in();
    set_stick(pad, 0.45, -0.2, "");
    set_stick(pad, 0.55, 0, "+Stick Right");
    set_stick(pad, 0.45, 0, "");
    set_stick(pad, 0.55, 0, "");
    set_stick(pad, 0.3, 0, "-Stick Right");
    set_stick(pad, 0.42, -0.9, "+Stick Up"); // 25 degrees off
    set_stick(pad, 0.7, -0.7, "+Stick Right");
    set_stick(pad, -0.7, 0.7, "-Stick Right+Stick Left-Stick Up+Stick Down");
}

// One key at a time, because SDL's versions release sticks and buttons in different orders.
static void unplugging_releases_keys_and_then_loses_focus(void **state) {
    SDL_Joystick *pad = plug_in();
    set_button(pad, SDL_CONTROLLER_BUTTON_A, true, "+Pad A");
    unplug(pad);
    assert_inputs("-Pad A(focus lost)");

    pad = plug_in();
    set_stick(pad, -1, 0, "+Stick Left");
    unplug(pad);
    assert_inputs("-Stick Left(focus lost)");
    set_button(plug_in(), SDL_CONTROLLER_BUTTON_A, true, "+Pad A");
}

static void a_key_is_down_while_any_pad_holds_it(void **state) {
    SDL_Joystick *first = attach();
    SDL_Joystick *second = attach();
    SDL_Joystick *third = plug_in();
    set_button(first, SDL_CONTROLLER_BUTTON_B, true, "+Pad B");
    set_button(second, SDL_CONTROLLER_BUTTON_B, true, "");
    set_button(third, SDL_CONTROLLER_BUTTON_B, true, "");
    set_button(second, SDL_CONTROLLER_BUTTON_B, false, "");
    unplug(first);
    assert_inputs("(focus lost)");
    set_button(third, SDL_CONTROLLER_BUTTON_B, false, "-Pad B");
}

static void a_pad_that_was_there_first_is_found(void **state) {
    window_close(&window);
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_JOYSTICK), 0);
    SDL_Joystick *pad = attach();
    assert_true(window_open(&window, "test", 700, 500));
    assert_inputs("");
    set_button(pad, SDL_CONTROLLER_BUTTON_START, true, "+Pad Start");
}

static void waits_are_cut_short_only_while_there_is_a_pad(void **state) {
    assert_int_equal(gamepads_poll(250), 250);
    SDL_Joystick *pad = plug_in();
    assert_in_range(gamepads_poll(250), 1, 16);
    unplug(pad);
    assert_inputs("(focus lost)");
    assert_int_equal(gamepads_poll(250), 250);
}

static void names_are_known_in_any_case(void **state) {
    assert_string_equal(input_key_name("pad lb"), "Pad LB");
    assert_string_equal(input_key_name("STICK UP"), "Stick Up");
    assert_string_equal(input_key_name("up"), "Up");
    assert_null(input_key_name("Pad Z"));
}

#define WITH_WINDOW(test) cmocka_unit_test_setup_teardown(test, open_window, close_window)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_WINDOW(buttons_and_triggers_are_keys),
        WITH_WINDOW(a_tap_between_two_frames_is_not_lost),
        WITH_WINDOW(the_stick_has_a_dead_zone_and_does_not_chatter),
        WITH_WINDOW(unplugging_releases_keys_and_then_loses_focus),
        WITH_WINDOW(a_key_is_down_while_any_pad_holds_it),
        WITH_WINDOW(a_pad_that_was_there_first_is_found),
        WITH_WINDOW(waits_are_cut_short_only_while_there_is_a_pad),
        cmocka_unit_test(names_are_known_in_any_case),
    };
    return RUN_TESTS(tests);
}
