#include "scenes/play/teacher.h"

#include "draw/ease.h"

constexpr int LESSONS = 4;
constexpr int LEAST_TICKS = 120;
constexpr int FADE_TICKS = 18;
constexpr int PAUSE_TICKS = 45;

constexpr int IN_THE_SKY = 135;
constexpr int UNDER_THE_FRUIT = 624;

typedef struct {
    const char *line, *pad_line;
    int most_seconds;
    bool (*learnt)(const Round *round);   // null for a line that only informs
    bool (*needless)(const Round *round); // null for one that every mode needs
} Lesson;

static bool has_cut(const Round *round) {
    return round->now.fruit.tally.cut > 0;
}

static bool has_no_bombs(const Round *round) {
    return FRUIT_MODES[round->plan.mode].bombs.last == 0;
}

static bool has_combo(const Round *round) {
    return round->now.fruit.tally.combos > 0;
}

static bool has_hopped(const Round *round) {
    return round->now.ski.tally.jumps > round->now.ski.tally.ramps;
}

static bool has_flipped(const Round *round) {
    return round->now.ski.tally.flips > 0;
}

static bool has_assist(const Round *round) {
    return round->assist;
}

static const Lesson COURSES[GAME_COUNT][LESSONS] = {
    [GAME_FRUIT] = {{"teach.swipe", "teach.swipe_pad", 20, .learnt = has_cut},
                    {"teach.bombs", "teach.bombs", 4, .needless = has_no_bombs},
                    {"teach.combo", "teach.combo", 8, .learnt = has_combo},
                    {"teach.hint", "teach.hint_pad", 5, .learnt = has_assist}},
    [GAME_SKI] = {{"teach.jump", "teach.jump_pad", 12, .learnt = has_hopped},
                  {"teach.flip", "teach.flip", 10, .learnt = has_flipped},
                  {"teach.aim", "teach.aim_pad", 5, .learnt = nullptr},
                  {"teach.auto_jump", "teach.auto_jump_pad", 5, .learnt = has_assist}},
};

bool teacher_tick(Teacher *teacher, const Round *round, Device device) {
    if (teacher->lesson == LESSONS) {
        return false;
    }
    const Lesson *lesson = &COURSES[round->plan.game][teacher->lesson];
    bool learnt = teacher->age > LEAST_TICKS && lesson->learnt && lesson->learnt(round);
    teacher->device = device;
    teacher->age++;
    if (teacher->closing > 0 || learnt || teacher->age > lesson->most_seconds * TICKS_PER_SECOND) {
        teacher->closing++;
    }
    if (teacher->closing > PAUSE_TICKS || (lesson->needless && lesson->needless(round))) {
        *teacher = (Teacher){.lesson = teacher->lesson + 1};
    }
    return true;
}

void teacher_draw(const Teacher *teacher, const Round *round, App *app) {
    if (teacher->lesson < LESSONS) {
        const Lesson *lesson = &COURSES[round->plan.game][teacher->lesson];
        const char *key = teacher->device == DEVICE_PAD ? lesson->pad_line : lesson->line;
        double presence = ease_out((double)teacher->age / FADE_TICKS) *
                          smooth_progress(teacher->closing, FADE_TICKS, 0);
        double y = round->plan.game == GAME_SKI ? IN_THE_SKY : UNDER_THE_FRUIT;
        toast_draw_line(app->canvas, ICON_NONE, app_text(app, key), y, presence);
    }
}
