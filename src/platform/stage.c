#include "platform/stage.h"

Stage stage_fit(int pixel_width, int pixel_height) {
    Stage stage = {.pixel_width = greater_int(pixel_width, 1),
                   .pixel_height = greater_int(pixel_height, 1)};
    stage.scale = lesser(stage.pixel_width / STAGE_WIDTH, stage.pixel_height / STAGE_HEIGHT);
    stage.visible = box_around(vec2(STAGE_WIDTH / 2, STAGE_HEIGHT / 2),
                               stage.pixel_width / stage.scale, stage.pixel_height / stage.scale);
    return stage;
}

Vec2 stage_point(const Stage *stage, Vec2 share) {
    Box all = stage->visible;
    return vec2(all.x + share.x * all.width, all.y + share.y * all.height);
}
