// What the player has chosen, and how settings.ini holds it. A new setting is a member here and a
// row in settings.c.
#pragma once

#include "assist/cut/cut.h"
#include "assist/jump/pareto.h"
#include "store/form.h"
#include "store/unlocks.h"

typedef enum { LANGUAGE_AUTO, LANGUAGE_EN, LANGUAGE_ZH, LANGUAGE_CHOICE_COUNT } LanguageChoice;

extern const char *const LANGUAGE_CHOICE_NAMES[LANGUAGE_CHOICE_COUNT + 1]; // ends with null

constexpr int FULL_VOLUME = 100;
constexpr int LEAST_WINDOW_SIDE = 160;
constexpr int MOST_WINDOW_SIDE = 16384;

typedef struct {
    int music_volume, effects_volume; // 0 to FULL_VOLUME
    bool muted;

    bool fullscreen;
    int window_width, window_height; // perhaps from a bigger monitor than today's
    LanguageChoice language;
    bool shake, flashes;

    bool swipe_without_button;
    CutMethod hint_method;
    JumpStyle jump_style;

    BladeStyle blade;
    Outfit outfit;
} Settings;

Settings settings_defaults();

// Moves each member that is out of its range to the nearest value that the file can hold.
void settings_clamp(Settings *settings);

bool settings_equal(const Settings *a, const Settings *b);

// Of two running copies, each saves only the settings that were changed in it.
Form settings_form();
