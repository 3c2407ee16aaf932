// The window and its renderer.
#pragma once

#include <SDL.h>

#include "core/problem.h"
#include "platform/stage.h"

typedef struct {
    const char *title;
    int width, height;
    bool fit_display; // shrink a size that was saved on a bigger monitor
    bool fullscreen;
    bool unseen; // draw off screen, with no need of a display
} WindowWish;

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    const char *renderer_name;
} Window;

// Starts SDL; `window_close` ends it, and is safe after a failure.
[[nodiscard]] bool window_open(Window *window, WindowWish wish, Problem *problem);
void window_close(Window *window);

Stage window_stage(const Window *window);
bool window_is_minimised(const Window *window);
bool window_is_fullscreen(const Window *window);
void window_set_fullscreen(Window *window, bool fullscreen);
int window_refresh_rate(const Window *window);

// Saves what has been drawn, and not yet presented, as a PNG.
[[nodiscard]] bool window_save_picture(Window *window, const char *path, Problem *problem);
