#include "scenes/menus/mission_list.h"

#include "draw/shapes.h"
#include "draw/theme.h"
#include "scenes/words.h"

Phrase mission_line(const App *app, const Mission *mission) {
    return LANGUAGE_FILL(&app->language, words_key("mission", mission->name).text,
                         words_number(mission->goal).text);
}

static void draw_row(App *app, const MissionStatus *status, Box row) {
    Canvas *canvas = app->canvas;
    int goal = status->mission->goal;
    Circle medal = {{row.x + 16, row.y + 21}, 15};
    shape_disc(canvas, medal.centre, medal.radius, status->done ? LEAF : colour_faded(CREAM, 0.1));
    icon_draw(canvas, status->done ? ICON_CHECK : ICON_STAR, medal.centre, 20,
              status->done ? INK : MUTED);

    double left = row.x + 44;
    double right = row.x + row.width;
    double tally =
        text_draw(canvas, words_figure("%d / %d", status->best, goal).text, vec2(right, row.y + 12),
                  (TextStyle){.size = TEXT_SMALL, .colour = MUTED, .align = ALIGN_RIGHT});
    text_draw(
        canvas, mission_line(app, status->mission).text, vec2(left, row.y + 12),
        (TextStyle){.size = TEXT_SMALL, .colour = CREAM, .most_width = right - left - tally - 12});
    theme_meter(canvas, (Box){left, row.y + 29, right - left, 6}, (double)status->best / goal,
                status->done ? LEAF : GOLD);
}

void mission_list_draw(App *app, const MissionBoard *board, Box box) {
    for (int i = 0; i < board->count; i++) {
        draw_row(app, &board->open[i],
                 (Box){box.x, box.y + i * MISSION_ROW_HEIGHT, box.width, MISSION_ROW_HEIGHT});
    }
    if (board->count == 0) {
        text_draw(app->canvas, app_text(app, "missions.all_done"), box_centre(box),
                  (TextStyle){.size = TEXT_BODY, .colour = LEAF, .align = ALIGN_CENTRE});
    }
}
