#include "scenes/ski/backdrop.h"

#include "draw/mesh.h"
#include "scenes/ski/art.h"

constexpr double COVER_SPARE = 4.0; // units, for the bend of the snow between two posts

double outlook_cover(const Outlook *outlook, double from, double to) {
    Box all = outlook->window;
    int first = (int)(progress(from, all.x, all.x + all.width) * (COVER_POSTS - 1));
    int last = (int)ceil(progress(to, all.x, all.x + all.width) * (COVER_POSTS - 1));
    double cover = outlook->cover[first];
    for (int post = first + 1; post <= last; post++) {
        cover = greater(cover, outlook->cover[post]);
    }
    return cover;
}

static Vertex cut_short(Vertex top, Vertex foot, double y) {
    double share = foot.at.y > y ? progress(y, top.at.y - 1e-9, foot.at.y) : 1;
    return vertex(vec2_lerp(top.at, foot.at, share), colour_mix(top.colour, foot.colour, share));
}

void outlook_fill(const Outlook *outlook, const Vertex *top, const Vertex *foot, int count) {
    for (int i = 1; i < count; i++) {
        double cover = outlook_cover(outlook, top[i - 1].at.x, top[i].at.x);
        if (lesser(top[i - 1].at.y, top[i].at.y) < cover) {
            Vertex hem[] = {cut_short(top[i - 1], foot[i - 1], cover),
                            cut_short(top[i], foot[i], cover)};
            mesh_fill(outlook->canvas, &top[i - 1], hem, 2);
        }
    }
}

Colour outlook_far_mist(const Outlook *outlook) {
    return colour_mix(outlook->daylight->mist, outlook->daylight->horizon, 0.45);
}

void landscape_prepare(Canvas *canvas) {
    art_prepare(canvas);
}

void landscape_backdrop(Canvas *canvas, const Daylight *daylight, Vantage vantage) {
    Outlook outlook = {
        .canvas = canvas, .daylight = daylight, .vantage = vantage, .window = mesh_window(canvas)};
    Box all = outlook.window;
    double spare = COVER_SPARE + 2 / canvas->stage.scale;
    for (int post = 0; post < COVER_POSTS; post++) {
        outlook.cover[post] = all.y + all.height;
        if (vantage.terrain) {
            double x = lens_x_at(vantage.lens, all.x + all.width * post / (COVER_POSTS - 1));
            Vec2 snow = vec2(x, terrain_height(vantage.terrain, x) - vantage.deepest_gap);
            outlook.cover[post] = lens_point(vantage.lens, snow).y + spare;
        }
    }
    sky_draw(&outlook);
    ridges_draw(&outlook);
    forests_draw(&outlook);
}
