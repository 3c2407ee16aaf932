#include "scenes/coach/report.h"

#include "draw/ease.h"
#include "draw/shapes.h"
#include "draw/theme.h"
#include "scenes/coach/replay.h"
#include "scenes/words.h"

constexpr int REVEAL_TICKS = 40;
constexpr int MOST_BARS = 48;

constexpr int MARGIN = 32;

void report_start(Report *report, const Play *play) {
    report->play = play;
    coach_start(&report->coach, &play->recording);
}

Phrase report_move_title(const App *app, const Move *move) {
    int seconds = move->from / TICKS_PER_SECOND;
    return LANGUAGE_FILL(&app->language, "coach.moment",
                         words_figure("%d:%02d", seconds / 60, seconds % 60).text,
                         app_named_text(app, "move", MOVE_NAMES[move->kind]));
}

Phrase report_move_points(const App *app, const Move *move) {
    return LANGUAGE_FILL(&app->language, move->kind < MOVE_JUMP ? "coach.fruit" : "coach.flips",
                         words_number(move->got_count).text, words_number(move->best_count).text,
                         words_number(move->got).text, words_number(move->best).text);
}

void report_tick(Report *report, App *app, Menu *menu, Box panel) {
    Coach *coach = &report->coach;
    coach_work(coach, &report->play->recording);
    report->ticks_shown += coach->stage > COACH_REVIEWING;
    for (int i = 0; coach->stage > COACH_REWINDING && i < coach->review.costliest_count; i++) {
        const Move *move = &coach->review.costliest[i];
        Phrase title = report_move_title(app, move);
        Phrase points = report_move_points(app, move);
        Box box = {panel.x + MARGIN, panel.y + 356 + i * 74, panel.width - 2 * MARGIN, 66};
        if (menu_button(menu, box, (Button){title.text, points.text, .icon = ICON_PLAY})) {
            scenes_push(app, replay_scene(report->play, move, &coach->lead_ins[i]));
        }
    }
}

static void draw_dial(Canvas *canvas, Vec2 centre, double share, bool figure) {
    Circle dial = {centre, 54};
    shape_ring(canvas, dial, 11, colour_faded(CREAM, 0.12));
    if (share > 0) {
        double end = -PI / 2 + TAU * share;
        Colour colour = figure ? ASSIST : MUTED;
        shape_arc(canvas, dial, -PI / 2, end, 11, colour);
        shape_disc(canvas, vec2(centre.x, centre.y - dial.radius), 5.5, colour);
        shape_disc(canvas, vec2_add(centre, vec2_polar(end, dial.radius)), 5.5, colour);
    }
    if (figure) {
        text_draw(canvas, words_figure("%.0f%%", 100 * share).text, centre,
                  (TextStyle){.size = TEXT_LARGE, .colour = CREAM, .align = ALIGN_CENTRE});
    }
}

// A bar for each move, or for each run of moves when there are many.
static void draw_grades(Canvas *canvas, const Review *review, Box box, double reveal) {
    int bars = lesser_int(review->grade_count, MOST_BARS);
    double pitch = lesser(box.width / greater_int(bars, 1), 24);
    for (int bar = 0; bar < bars; bar++) {
        int first = bar * review->grade_count / bars;
        int end = (bar + 1) * review->grade_count / bars;
        double share = 0;
        for (int i = first; i < end; i++) {
            share += review->grades[i] / 100.0 / (end - first);
        }
        Box slot = {box.x + bar * pitch, box.y, pitch - 3, box.height};
        double height = greater(box.height * share * reveal, 4);
        shape_box(canvas, slot, 2.5, colour_faded(CREAM, 0.07));
        shape_box(canvas, (Box){slot.x, box.y + box.height - height, slot.width, height}, 2.5,
                  share >= 0.8   ? ASSIST
                  : share >= 0.4 ? GOLD
                                 : CORAL);
    }
}

static void draw_findings(const Report *report, App *app, Box panel) {
    Canvas *canvas = app->canvas;
    const Coach *coach = &report->coach;
    const Review *review = &coach->review;
    const char *game = GAME_NAMES[report->play->recording.plan.game];
    double reveal = ease_out((double)report->ticks_shown / REVEAL_TICKS);
    double left = panel.x + MARGIN;
    double width = panel.width - 2 * MARGIN;
    double share = (double)review->got / greater((double)review->best, 1);
    draw_dial(canvas, vec2(left + 60, panel.y + 142), share * reveal, review->best > 0);

    TextStyle plain = {.size = TEXT_SMALL, .colour = MUTED};
    text_paragraph(canvas,
                   app_named_text(app, review->best > 0 ? "coach_share" : "coach_none", game),
                   vec2(left + 142, panel.y + 104), width - 142,
                   (TextStyle){.size = TEXT_BODY, .colour = CREAM});
    if (coach->stage == COACH_DONE) {
        Phrase rival =
            LANGUAGE_FILL(&app->language, "coach.rival", words_number(coach->rival_score).text);
        text_paragraph(canvas, rival.text, vec2(left + 142, panel.y + 168), width - 142, plain);
    }
    if (review->grade_count > 0) {
        text_draw(canvas, app_named_text(app, "coach_each", game), vec2(left, panel.y + 232),
                  plain);
        draw_grades(canvas, review, (Box){left, panel.y + 250, width, 54}, reveal);
    }
    if (review->costliest_count > 0 || review->best > 0) {
        const char *key = review->costliest_count > 0 ? "coach.costliest" : "coach.flawless";
        text_draw(canvas, app_text(app, key), vec2(left, panel.y + 334), plain);
    }
}

void report_draw(const Report *report, App *app, Box panel) {
    Canvas *canvas = app->canvas;
    theme_panel(canvas, panel);
    icon_draw(canvas, ICON_ASSIST, vec2(panel.x + MARGIN + 15, panel.y + 46), 32, ASSIST);
    text_draw(canvas, app_text(app, "coach.title"), vec2(panel.x + MARGIN + 42, panel.y + 46),
              (TextStyle){.size = TEXT_LARGE, .colour = CREAM});
    if (report->coach.stage > COACH_REVIEWING) {
        draw_findings(report, app, panel);
        return;
    }
    draw_dial(canvas, vec2(panel.x + MARGIN + 60, panel.y + 142),
              coach_progress(&report->coach, &report->play->recording), false);
    text_draw(canvas, app_text(app, "coach.working"), vec2(panel.x + MARGIN + 142, panel.y + 142),
              (TextStyle){.size = TEXT_BODY, .colour = MUTED});
}
