#include "scenes/play/badges.h"

#include "draw/ease.h"
#include "draw/shapes.h"
#include "draw/theme.h"

typedef struct {
    Box box;
    Icon icon;
    Action action;
    const char *label, *key, *pad_button;
} BadgeRow;

static const BadgeRow BADGES[BADGE_COUNT] = {
    [BADGE_ASSIST] = {{16, 668, 146, 38}, ICON_ASSIST, ACTION_ASSIST, "play.assist", "H", "Y"},
    [BADGE_AUTOPLAY] = {{170, 668, 166, 38}, ICON_BOT, ACTION_AUTOPLAY, "play.autoplay", "A", "X"},
    [BADGE_PAUSE] = {{1216, 18, 46, 46}, ICON_PAUSE, .action = ACTION_PAUSE},
};

void badges_tick(Badges *badges, const Round *round, const Controls *controls) {
    const Pointer *pointer = &controls->pointer;
    const bool on[BADGE_COUNT] = {[BADGE_ASSIST] = round->assist,
                                  [BADGE_AUTOPLAY] = round->autoplay};
    Badge was_gripped = badges->gripped;
    badges->gripped = BADGE_NONE;
    badges->device = controls->device;
    for (Badge badge = BADGE_ASSIST; badge < BADGE_COUNT; badge++) {
        Box box = BADGES[badge].box;
        bool under = box_contains(box, pointer->at);
        bool began_here = pointer->pressed ? box_contains(box, pointer->pressed_at)
                                           : was_gripped == badge && pointer->held;
        if (under && began_here) {
            badges->gripped = badge;
        }
        badges->used[badge] =
            (under && began_here && pointer->released) || controls->pressed[BADGES[badge].action];
        badges->lit[badge] = ease_follow(badges->lit[badge], on[badge], 0.06);
        badges->hover[badge] = ease_follow(badges->hover[badge], under, 0.06);
    }
    badges->used[BADGE_PAUSE] |= controls->pressed[ACTION_BACK];
}

bool badges_hovered(const Badges *badges) {
    const double *hover = badges->hover;
    return hover[BADGE_ASSIST] + hover[BADGE_AUTOPLAY] + hover[BADGE_PAUSE] > 0.2;
}

void badges_draw(const Badges *badges, App *app) {
    Canvas *canvas = app->canvas;
    for (Badge badge = BADGE_ASSIST; badge < BADGE_COUNT; badge++) {
        const BadgeRow *row = &BADGES[badge];
        double presence = greater(badges->lit[badge], badges->hover[badge]);
        shape_box(canvas, row->box, row->box.height, colour_faded(INK, lerp(0.42, 0.8, presence)));
        Colour colour =
            colour_mix(colour_faded(CREAM, lerp(0.8, 1, presence)), ASSIST, badges->lit[badge]);
        Vec2 middle = box_centre(row->box);
        if (!row->label) {
            icon_draw(canvas, row->icon, middle, 26, colour);
            continue;
        }
        icon_draw(canvas, row->icon, vec2(row->box.x + 22, middle.y), 22, colour);
        text_draw(canvas, app_text(app, row->label), vec2(row->box.x + 40, middle.y),
                  (TextStyle){.size = TEXT_SMALL, .colour = colour});
        theme_key(canvas, badges->device == DEVICE_PAD ? row->pad_button : row->key,
                  vec2(row->box.x + row->box.width - 39, middle.y), colour);
    }
}
