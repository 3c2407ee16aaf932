#include "platform/mouse.h"

#include "core/geometry.h"

static Vec2 on_stage(const Window *window, int x, int y) {
    int width = 1;
    int height = 1;
    SDL_GetWindowSize(window->handle, &width, &height);
    Stage stage = window_stage(window);
    return stage_point(&stage, vec2((double)x / width, (double)y / height));
}

static void move(Mouse *mouse, Vec2 to) {
    Pointer *pointer = &mouse->gathered;
    pointer->at = to;
    pointer->moved = true;
    if (mouse->down || !pointer->released) {
        pointer->path_count = path_thin(pointer->path, pointer->path_count, POINTER_PATH_MOST - 1);
        pointer->path[pointer->path_count++] = to;
    }
}

static void press(Mouse *mouse) {
    Pointer *pointer = &mouse->gathered;
    mouse->down = true;
    pointer->pressed = true;
    pointer->held = true;
    pointer->pressed_at = pointer->at;
    pointer->path[0] = pointer->at;
    pointer->path_count = 1;
}

static void release(Mouse *mouse) {
    mouse->gathered.released |= mouse->down;
    mouse->down = false;
}

static void handle_left_button(Mouse *mouse, bool down) {
    bool press_was_swallowed = mouse->belief == MOUSE_STUCK_BUT_UP && !mouse->down;
    if (down || press_was_swallowed) {
        press(mouse);
    }
    if (!down) {
        release(mouse);
    }
    mouse->belief = MOUSE_IN_STEP;
}

bool mouse_handle(Mouse *mouse, const Window *window, const SDL_Event *event) {
    switch (event->type) {
    case SDL_MOUSEMOTION:
        move(mouse, on_stage(window, event->motion.x, event->motion.y));
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        mouse->gathered.at = on_stage(window, event->button.x, event->button.y);
        if (event->button.button == SDL_BUTTON_LEFT) {
            handle_left_button(mouse, event->type == SDL_MOUSEBUTTONDOWN);
        }
        mouse->gathered.right_pressed |=
            event->button.button == SDL_BUTTON_RIGHT && event->type == SDL_MOUSEBUTTONDOWN;
        return true;
    case SDL_MOUSEWHEEL:
        mouse->gathered.wheel += event->wheel.y;
        return true;
    default:
        return false;
    }
}

void mouse_lose_focus(Mouse *mouse) {
    if (mouse->down) {
        mouse->belief = MOUSE_STUCK_DOWN;
    }
    release(mouse);
}

// While SDL's idea of the button is stuck, the system's is still right.
static void watch_stuck_button(Mouse *mouse) {
    if (!(SDL_GetGlobalMouseState(nullptr, nullptr) & SDL_BUTTON_LMASK)) {
        mouse->belief = MOUSE_STUCK_BUT_UP;
    } else if (mouse->belief == MOUSE_STUCK_BUT_UP && !mouse->down && SDL_GetMouseFocus()) {
        press(mouse);
    }
}

// Ends `first` after `share` of its length, and leaves the remainder in `rest`.
static void split_path(Pointer *first, Pointer *rest, double share) {
    double left = 0;
    for (int i = 1; i < first->path_count; i++) {
        left += share * vec2_distance(first->path[i - 1], first->path[i]);
    }
    int last = 1;
    double step = vec2_distance(first->path[0], first->path[1]);
    while (left > step && last < first->path_count - 1) {
        left -= step;
        last++;
        step = vec2_distance(first->path[last - 1], first->path[last]);
    }
    rest->path_count = first->path_count - last + 1;
    SDL_memcpy(&rest->path[1], &first->path[last], sizeof(Vec2) * (rest->path_count - 1));
    rest->path[0] = vec2_lerp(first->path[last - 1], first->path[last], step > 0 ? left / step : 1);
    first->path[last] = rest->path[0];
    first->path_count = last + 1;
}

Pointer mouse_take(Mouse *mouse, int ticks_due) {
    if (mouse->belief != MOUSE_IN_STEP) {
        watch_stuck_button(mouse);
    }
    Pointer taken = mouse->gathered;
    Pointer *rest = &mouse->gathered;
    *rest = (Pointer){.at = taken.at,
                      .held = mouse->down,
                      .pressed_at = taken.pressed_at,
                      .path = {taken.at},
                      .path_count = taken.path_count > 0};
    if (ticks_due > 1 && taken.path_count > 1) {
        split_path(&taken, rest, 1.0 / ticks_due);
        rest->moved = taken.moved;
        rest->held = taken.held;
        rest->released = taken.released;
        taken.released = false;
    }
    return taken;
}
