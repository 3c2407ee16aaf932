#include "store/settings.h"

#include "core/scalar.h"

const char *const LANGUAGE_CHOICE_NAMES[] = {"auto", "en", "zh", nullptr};

// A setting's key is its member's name.
#define SETTING(member, ...)                                                                       \
    {"settings", #member, .offset = offsetof(Settings, member), __VA_ARGS__}
#define SWITCH .kind = FIELD_SWITCH, .most = 1
#define NUMBER(from, to) .kind = FIELD_NUMBER, .least = (from), .most = (to)
#define CHOICE(names) .kind = FIELD_CHOICE, .choices = (names), .most = COUNT_OF(names) - 2

static const Field FIELDS[] = {
    SETTING(music_volume, NUMBER(0, FULL_VOLUME), .help = "Music"),
    SETTING(effects_volume, NUMBER(0, FULL_VOLUME), .help = "Sound effects"),
    SETTING(muted, SWITCH, .help = "Silence both"),
    SETTING(fullscreen, SWITCH, .help = "Fill the screen"),
    SETTING(window_width, NUMBER(LEAST_WINDOW_SIDE, MOST_WINDOW_SIDE), .help = "Window size"),
    SETTING(window_height, NUMBER(LEAST_WINDOW_SIDE, MOST_WINDOW_SIDE)),
    SETTING(language, CHOICE(LANGUAGE_CHOICE_NAMES), .help = "Language"),
    SETTING(shake, SWITCH, .help = "Screen shake"),
    SETTING(flashes, SWITCH, .help = "Screen flashes"),
    SETTING(swipe_without_button, SWITCH, .help = "Let a fast swipe cut with no button held"),
    SETTING(hint_method, CHOICE(CUT_METHOD_NAMES), .help = "How the hint finds its cut"),
    SETTING(jump_style, CHOICE(JUMP_STYLE_NAMES), .help = "What the auto-jump goes for"),
    SETTING(blade, CHOICE(BLADE_NAMES), .help = "Blade, once it is unlocked"),
    SETTING(outfit, CHOICE(OUTFIT_NAMES), .help = "Outfit, once it is unlocked"),
};

Settings settings_defaults() {
    return (Settings){
        .music_volume = 70,
        .effects_volume = 80,
        .window_width = 1280,
        .window_height = 720,
        .language = LANGUAGE_AUTO,
        .shake = true,
        .flashes = true,
        .hint_method = CUT_EXACT,
        .jump_style = JUMP_STYLE_BEST,
        .blade = BLADE_STEEL,
        .outfit = OUTFIT_SCARLET,
    };
}

void settings_clamp(Settings *settings) {
    for (const Field *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++) {
        int value = (int)field_get(field, settings);
        field_set(field, settings, clamp_int(value, (int)field->least, (int)field->most));
    }
}

bool settings_equal(const Settings *a, const Settings *b) {
    for (const Field *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++) {
        if (field_get(field, a) != field_get(field, b)) {
            return false;
        }
    }
    return true;
}

static void merge(void *saved, const void *before, const void *now) {
    for (const Field *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++) {
        if (field_get(field, now) != field_get(field, before)) {
            field_set(field, saved, field_get(field, now));
        }
    }
}

Form settings_form() {
    Form form = {.file = "settings.ini",
                 .banner = "; Carve's settings. Edit them freely, but keep the last line.\n",
                 .size = sizeof(Settings),
                 .merge = merge};
    for (int i = 0; i < COUNT_OF(FIELDS); i++) {
        form_add(&form, FIELDS[i]);
    }
    return form;
}
