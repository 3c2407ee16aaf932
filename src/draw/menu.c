#include "draw/menu.h"

#include "draw/ease.h"

constexpr int PADDING = 16;
constexpr int STACKED_HEIGHT = 56;

static int widget_at(const Menu *menu, Vec2 point) {
    for (int i = 0; i < menu->count; i++) {
        if (box_contains(menu->widgets[i].box, point)) {
            return i;
        }
    }
    return -1;
}

// The space between two boxes along each axis, which is negative where they overlap.
static Vec2 gap_between(Box a, Box b) {
    Vec2 apart = vec2_sub(box_centre(a), box_centre(b));
    return vec2(fabs(apart.x) - (a.width + b.width) / 2, fabs(apart.y) - (a.height + b.height) / 2);
}

static int neighbour(const Menu *menu, Vec2 way) {
    Box from = menu->widgets[menu->focus].box;
    int nearest = menu->focus;
    double least_cost = INFINITY;
    for (int i = 0; i < menu->count; i++) {
        Box to = menu->widgets[i].box;
        Vec2 offset = vec2_sub(box_centre(to), box_centre(from));
        Vec2 gap = gap_between(from, to);
        double ahead = way.x != 0 ? gap.x : gap.y;
        double aside = way.x != 0 ? gap.y : gap.x;
        double cost = ahead + 3 * greater(aside, 0) + 0.01 * fabs(vec2_cross(way, offset));
        if (ahead >= 0 && vec2_dot(offset, way) > 0 && cost < least_cost) {
            least_cost = cost;
            nearest = i;
        }
    }
    return nearest;
}

static void follow_keys(Menu *menu, const Controls *controls) {
    static const Vec2 ways[] = {[ACTION_UP] = {0, -1},
                                [ACTION_DOWN] = {0, 1},
                                [ACTION_LEFT] = {-1, 0},
                                [ACTION_RIGHT] = {1, 0}};
    WidgetKind kind = menu->widgets[menu->focus].kind;
    int last_way = kind == WIDGET_CHOICE || kind == WIDGET_SLIDER ? ACTION_DOWN : ACTION_RIGHT;
    for (int way = ACTION_UP; way <= last_way; way++) {
        if (controls->pressed[way]) {
            menu->focus = neighbour(menu, ways[way]);
        }
    }
    if (controls->pressed[ACTION_NEXT]) {
        menu->focus = (menu->focus + 1) % menu->count;
    }
}

static void follow_pointer(Menu *menu, const Pointer *pointer) {
    int under = widget_at(menu, pointer->pressed ? pointer->pressed_at : pointer->at);
    if (under >= 0 && (pointer->pressed || (pointer->moved && !pointer->held))) {
        menu->focus = under;
    }
    menu->grabbed = pointer->pressed ? under >= 0 : menu->grabbed && pointer->held;
}

void menu_begin(Menu *menu, const Controls *controls) {
    menu->settled = menu->count > 0;
    menu->news = MENU_QUIET;
    if (menu->settled) {
        menu->focus = lesser_int(menu->focus, menu->count - 1);
        int before = menu->focus;
        follow_pointer(menu, &controls->pointer);
        if (!menu->grabbed) {
            follow_keys(menu, controls);
        }
        menu->news = menu->focus != before ? MENU_MOVED : MENU_QUIET;
    }
    menu->controls = controls;
    menu->count = 0;
}

// Whether the widget added last has the focus.
static bool focused(const Menu *menu) {
    return menu->focus == menu->count - 1;
}

static Widget *add(Menu *menu, WidgetKind kind, Box box, const char *label, const char *detail) {
    SDL_assert_release(menu->count < MOST_WIDGETS);
    Widget *widget = &menu->widgets[menu->count++];
    widget->kind = kind;
    widget->box = box;
    widget->button = (Button){};
    SDL_utf8strlcpy(widget->label, label ? label : "", LABEL_SIZE);
    SDL_utf8strlcpy(widget->detail, detail ? detail : "", LABEL_SIZE);
    widget->glow = menu->settled ? ease_follow(widget->glow, focused(menu), 0.05) : focused(menu);
    widget->dip = ease_follow(widget->dip, focused(menu) && menu->grabbed, 0.06);
    return widget;
}

static bool clicked(const Menu *menu, const Widget *widget) {
    const Pointer *pointer = &menu->controls->pointer;
    return focused(menu) && menu->grabbed && pointer->released &&
           box_contains(widget->box, pointer->at);
}

static bool activated(const Menu *menu, const Widget *widget) {
    return clicked(menu, widget) || (focused(menu) && menu->controls->pressed[ACTION_CONFIRM]);
}

// -1 or 1 for left or right; not on the tick when that key brought the focus here.
static int nudge(const Menu *menu) {
    const bool *pressed = menu->controls->pressed;
    return focused(menu) && menu->news != MENU_MOVED ? pressed[ACTION_RIGHT] - pressed[ACTION_LEFT]
                                                     : 0;
}

static bool report(Menu *menu, Widget *widget, bool used) {
    if (used) {
        menu->news = MENU_USED;
        widget->dip = 1;
    }
    return used;
}

bool menu_button(Menu *menu, Box box, Button button) {
    Widget *widget = add(menu, WIDGET_BUTTON, box, button.label, button.detail);
    button.label = nullptr;
    button.detail = nullptr;
    widget->button = button;
    return report(menu, widget, !button.disabled && activated(menu, widget));
}

bool menu_switch(Menu *menu, Box box, const char *label, bool *on) {
    Widget *widget = add(menu, WIDGET_SWITCH, box, label, nullptr);
    widget->control = box_around(vec2(box.x + box.width - PADDING - 24, box_centre(box).y), 48, 26);
    bool flipped = activated(menu, widget);
    *on = *on != flipped;
    widget->level = menu->settled ? ease_follow(widget->level, *on, 0.05) : *on;
    return report(menu, widget, flipped);
}

static Widget *add_dial(Menu *menu, WidgetKind kind, Box box, Dial dial) {
    Widget *widget = add(menu, kind, box, dial.label, dial.shown);
    double right = box.x + box.width - PADDING;
    if (box.height >= STACKED_HEIGHT) {
        widget->control =
            (Box){box.x + PADDING, box.y + box.height - 30, box.width - 2 * PADDING, 24};
    } else {
        double width = widget->label[0] ? box.width * 0.45 : box.width - 2 * PADDING;
        double readout = kind == WIDGET_SLIDER ? 64 : 0;
        widget->control = (Box){right - width, box_centre(box).y - 12, width - readout, 24};
    }
    return widget;
}

bool menu_choice(Menu *menu, Box box, Dial dial, int *index) {
    Widget *widget = add_dial(menu, WIDGET_CHOICE, box, dial);
    int step = nudge(menu);
    if (activated(menu, widget)) {
        bool on_left_arrow = fabs(menu->controls->pointer.at.x - widget->control.x - 10) < 28;
        step = clicked(menu, widget) && on_left_arrow ? -1 : 1;
    }
    *index = (*index + step + dial.count) % dial.count;
    return report(menu, widget, step != 0);
}

bool menu_slider(Menu *menu, Box box, Dial dial, double *value) {
    Widget *widget = add_dial(menu, WIDGET_SLIDER, box, dial);
    const Pointer *pointer = &menu->controls->pointer;
    Box track = widget->control;
    double wanted = *value + nudge(menu) * dial.step;
    if (focused(menu) && menu->grabbed && pointer->pressed_at.x > track.x - PADDING) {
        wanted =
            lerp(dial.least, dial.most, progress(pointer->at.x, track.x, track.x + track.width));
    }
    double before = *value;
    if (wanted != before) {
        *value = clamp(round(wanted / dial.step) * dial.step, dial.least, dial.most);
        menu->news = *value != before ? MENU_MOVED : menu->news;
    }
    widget->level = progress(*value, dial.least, dial.most);
    return *value != before;
}
