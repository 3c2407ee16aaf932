#include "scenes/lab/cursor.h"

#include "draw/shapes.h"

constexpr double LEAST_STRIDE = 1.0; // units a tick
constexpr double MOST_STRIDE = 9.0;
constexpr double GATHERING_TICKS = 24.0;

Controls cursor_steer(Cursor *cursor, const Controls *controls) {
    const bool *pressed = controls->pressed;
    if (!cursor->out) {
        return *controls;
    }
    cursor->out =
        !pressed[ACTION_BACK] && !pressed[ACTION_NEXT] && controls->device != DEVICE_POINTER;

    bool moving = vec2_length(controls->stick) > 0;
    cursor->pace = moving ? approach(cursor->pace, 1, 1 / GATHERING_TICKS) : 0;
    Vec2 to = vec2_along(cursor->at, controls->stick,
                         lerp(LEAST_STRIDE, MOST_STRIDE, square(cursor->pace)));
    cursor->at = vec2(clamp(to.x, 0, STAGE_WIDTH), clamp(to.y, 0, STAGE_HEIGHT));

    bool was_down = cursor->down;
    bool press = pressed[ACTION_CONFIRM] && cursor->out;
    cursor->down = press || (was_down && controls->held[ACTION_CONFIRM] && cursor->out);
    cursor->pressed_at = press ? cursor->at : cursor->pressed_at;
    return (Controls){.device = controls->device,
                      .dropped = controls->dropped,
                      .pointer = {.at = cursor->at,
                                  .moved = moving,
                                  .pressed = press,
                                  .released = was_down && !cursor->down,
                                  .held = was_down || cursor->down,
                                  .pressed_at = cursor->pressed_at,
                                  .right_pressed = pressed[ACTION_ERASE]}};
}

void cursor_draw(const Cursor *cursor, Canvas *canvas) {
    if (cursor->out) {
        Circle ring = {cursor->at, cursor->down ? 9 : 13};
        shape_ring(canvas, ring, 7, colour_faded(INK, 0.7));
        shape_ring(canvas, ring, 3, WHITE);
        shape_disc(canvas, cursor->at, 4, colour_faded(INK, 0.7));
        shape_disc(canvas, cursor->at, 2.2, WHITE);
    }
}
