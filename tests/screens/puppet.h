// Runs the real app in this process, a tick at a time, and works it with SDL's own events. It draws
// with SDL's software renderer, unless $SDL_VIDEODRIVER asks for something else.
#pragma once

#include "scenes/loop.h"
#include "scenes/play/play.h"

// With a new, empty folder for the player's files, and no screen yet.
App *puppet_open(AppOptions options);
const char *puppet_folder();

App *puppet_open_round(Kickoff kickoff);

// Runs the ticks, and draws after the last. `puppet_skip` draws nothing.
void puppet_run(App *app, int ticks);
void puppet_skip(App *app, int ticks);

// The name of the top screen; and the round's screen, if that is at the bottom.
const char *puppet_screen(const App *app);
Play *puppet_play(const App *app);

// These only queue an event. Places are in stage units.
void puppet_move(App *app, Vec2 to);
void puppet_button(App *app, Vec2 at, int button, bool down);
void puppet_key(SDL_Scancode place, SDL_Keycode letter, bool down);
void puppet_window_event(SDL_WindowEventID what);

// These also run until the screen has settled.
void puppet_click(App *app, Vec2 at);
void puppet_press(App *app, SDL_Keycode letter);

// A simulated player of middling skill plays by mouse until the round ends or the time is up.
void puppet_play_round(App *app, int seconds);

SDL_Joystick *puppet_plug_pad(App *app);
void puppet_press_pad(App *app, SDL_Joystick *pad, SDL_GameControllerButton button);

// Draws a frame and saves it.
void puppet_picture(App *app, const char *path);
