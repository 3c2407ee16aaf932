// Buttons, switches, choices and sliders that work by pointer, keyboard and gamepad alike.
//
// A screen describes its menu afresh on every tick, and hears at once what the player did. The menu
// remembers the description so that it can be drawn later. Zeroed, its first widget has the focus.
//
//     menu_begin(&menu, controls);
//     if (menu_button(&menu, box, (Button){.label = "Retry", .primary = true})) { ... }
//     menu_switch(&menu, other_box, "Shake", &settings.shake);
//     ...
//     menu_draw(&menu, canvas);
//
// Widgets are known by their order. The arrows move the focus to the nearest widget that way,
// except that left and right work a choice or a slider; Tab goes through them all.
#pragma once

#include "draw/icons.h"
#include "platform/controls.h"

constexpr int MOST_WIDGETS = 40;
constexpr int LABEL_SIZE = 96;

typedef enum { WIDGET_BUTTON, WIDGET_SWITCH, WIDGET_CHOICE, WIDGET_SLIDER } WidgetKind;

typedef struct {
    const char *label, *detail; // either may be null; the detail is a smaller second line
    Icon icon;
    bool primary;  // the obvious thing to press
    Colour paint;  // if not transparent, its own colour
    bool chosen;   // a tab that is open, or an option that is taken
    bool disabled; // it takes the focus, but does nothing
} Button;

// A choice or a slider. In a box 56 units tall or more, its control is under its label; otherwise
// they are side by side.
typedef struct {
    const char *label;
    const char *shown;        // the present value, in words
    double least, most, step; // a slider's
    int count;                // a choice's
} Dial;

typedef struct {
    WidgetKind kind;
    Box box;
    Box control; // the part of a choice or a slider that moves
    char label[LABEL_SIZE], detail[LABEL_SIZE];
    Button button; // less its words
    double level;  // 0..1: a slider's place, or a switch's
    double glow;   // 0..1, following the focus
    double dip;    // 1 when pressed, springing back to 0
} Widget;

typedef enum { MENU_QUIET, MENU_MOVED, MENU_USED } MenuNews;

typedef struct {
    Widget widgets[MOST_WIDGETS];
    int count;
    int focus;     // a screen may set it
    bool grabbed;  // the pointer went down on the focused widget, and is not up yet
    bool settled;  // it has been described before
    MenuNews news; // of this tick, for sound
    const Controls *controls;
} Menu;

// `controls` must last until the final widget of this tick.
void menu_begin(Menu *menu, const Controls *controls);

// Each is true on the tick when the player presses it or changes its value.
bool menu_button(Menu *menu, Box box, Button button);
bool menu_switch(Menu *menu, Box box, const char *label, bool *on);
bool menu_choice(Menu *menu, Box box, Dial dial, int *index);
bool menu_slider(Menu *menu, Box box, Dial dial, double *value);
