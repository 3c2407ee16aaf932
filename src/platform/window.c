#include "platform/window.h"

#include <SDL_image.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

static void set_hints(bool unseen) {
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // The software renderer is quicker when it does not present through OpenGL.
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (unseen) {
        SDL_SetHintWithPriority("SDL_VIDEODRIVER", "offscreen", SDL_HINT_OVERRIDE);
    }
}

// With no display, SDL settles for a driver that shows nothing.
static bool fell_off_screen() {
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *asked = SDL_GetHint("SDL_VIDEODRIVER");
    return (strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0) && !(asked && *asked);
}

static void fit_display(WindowWish *wish) {
    SDL_Rect room;
    if (wish->fit_display && SDL_GetDisplayUsableBounds(0, &room) == 0) {
        double share =
            lesser(1, lesser((double)room.w / wish->width, (double)room.h / wish->height));
        wish->width = (int)lround(wish->width * share);
        wish->height = (int)lround(wish->height * share);
    }
}

bool window_open(Window *window, WindowWish wish, Problem *problem) {
    *window = (Window){};
    set_hints(wish.unseen);
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || fell_off_screen()) {
        return problem_say(problem, "there is no display; without one, use --screenshot FILE, "
                                    "'carve simulate' or 'carve solve'");
    }
    // While text input is on, an input method may swallow keys.
    SDL_StopTextInput();

    // With a depth buffer, even an unused one, Mesa's software renderer paints what is hidden too.
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    fit_display(&wish);
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN |
                   (wish.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->handle = SDL_CreateWindow(wish.title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      wish.width, wish.height, flags);
    window->renderer = window->handle ? SDL_CreateRenderer(window->handle, -1, 0) : nullptr;
    if (!window->renderer) {
        return problem_say(problem, "cannot open a window: %s", SDL_GetError());
    }
    SDL_ShowWindow(window->handle);
    SDL_RendererInfo info;
    SDL_GetRendererInfo(window->renderer, &info);
    window->renderer_name = info.name;
    return true;
}

void window_close(Window *window) {
    if (window->renderer) {
        SDL_DestroyRenderer(window->renderer);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    SDL_Quit();
}

Stage window_stage(const Window *window) {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    return stage_fit(width, height);
}

bool window_is_minimised(const Window *window) {
    return (SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

bool window_is_fullscreen(const Window *window) {
    return (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN) != 0;
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

int window_refresh_rate(const Window *window) {
    SDL_DisplayMode mode = {};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    return greater_int(mode.refresh_rate, TICKS_PER_SECOND);
}

bool window_save_picture(Window *window, const char *path, Problem *problem) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return problem_say(problem, "%s: %s", path, strerror(errno));
    }
    Stage stage = window_stage(window);
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, stage.pixel_width, stage.pixel_height,
                                                          24, SDL_PIXELFORMAT_RGB24);
    // SDL_image overlooks a full disk, so the stream is ours to check.
    bool saved = picture &&
                 SDL_RenderReadPixels(window->renderer, nullptr, SDL_PIXELFORMAT_RGB24,
                                      picture->pixels, picture->pitch) == 0 &&
                 IMG_SavePNG_RW(picture, SDL_RWFromFP(file, SDL_FALSE), 1) == 0 && !ferror(file);
    SDL_FreeSurface(picture);
    saved = fclose(file) == 0 && saved;
    return saved || problem_say(problem, "%s: the picture could not be written", path);
}
