// A visit to the Lab in the real app, with one device in hand. Controls are known by the names of
// their texts, less "lab.", and are reached as a player would reach them.
#pragma once

#include "scenes/lab/lab.h"
#include "screens/puppet.h"

typedef struct {
    App *app;
    Lab *lab;
    Device device;
    SDL_Joystick *pad;
} Visit;

// `path` is a scene file, or null. End it with `app_close`.
Visit visit_begin(AppOptions options, Device device, LabBench bench, const char *path);

// A press of the key, or the pad's button, for one of the actions that menus know.
void visit_act(const Visit *visit, Action action);

void visit_press(const Visit *visit, const char *name);

// By keys or pad: moves a slider or a choice so many steps to the right, or left if negative.
void visit_nudge(const Visit *visit, const char *name, int steps);

// With the mouse, or else with the cursor, which is put away afterwards. Places are on the stage.
void visit_drag(const Visit *visit, Vec2 from, Vec2 to);
void visit_erase(const Visit *visit, Vec2 at);

// Types into the path dialog, and presses Enter.
void visit_enter(const Visit *visit, const char *text);

// Says yes to a question.
void visit_agree(const Visit *visit);

// Where the centre of a fruit of the sketch is on the stage.
Vec2 visit_fruit(const Visit *visit, int index);

Readout visit_read(const Visit *visit);
