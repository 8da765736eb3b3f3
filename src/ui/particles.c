#include "ui/particles.h"

#include "base/strings.h"
#include "ui/tween.h"

#define TICK_SECONDS (1.0f / TICKS_PER_SECOND)
/* The share of its life after which a particle or a word starts to fade. */
#define FADE_FROM 0.6f
#define FLOATER_RISE 42.0f
#define FLOATER_POP_SHARE 0.22f
#define FLOATER_LINE_HEIGHT 1.4f

enum { FLOATER_TICKS = 54, RANGE_STEPS = 1 << 16 };

float range_pick(Range range, Random *random)
{
    return float_mix(range.low, range.high, (float)random_below(random, RANGE_STEPS) / RANGE_STEPS);
}

static float opacity_at(float progress)
{
    return 1 - tween_progress(progress, FADE_FROM, 1 - FADE_FROM);
}

static int slot(const Particles *particles, int index)
{
    return (particles->first + index) % PARTICLE_CAPACITY;
}

static void drop_oldest(Particles *particles)
{
    particles->first = slot(particles, 1);
    particles->count--;
}

void particles_burst(Particles *particles, const Burst *burst, Vec2 at, Color tint, Random *random)
{
    float half_fan = (burst->fan > 0 ? burst->fan : TURN) / 2;
    for (int i = 0; i < burst->count; i++) {
        if (particles->count == PARTICLE_CAPACITY)
            drop_oldest(particles);
        Particle *particle = &particles->pool[slot(particles, particles->count++)];
        *particle = (Particle){.kind = burst, .tint = tint};
        float heading = burst->heading + range_pick((Range){-half_fan, half_fan}, random);
        float bearing = range_pick((Range){0, TURN}, random);
        float distance = range_pick((Range){0, burst->scatter}, random);
        particle->at = vec2_add(at, vec2_polar(bearing, distance));
        particle->velocity = vec2_polar(heading, range_pick(burst->speed, random));
        particle->life = range_pick(burst->life, random);
        particle->scale = range_pick(burst->scale, random);
        particle->spin = range_pick((Range){-burst->spin, burst->spin}, random);
    }
}

void particles_tick(Particles *particles)
{
    for (int i = 0; i < particles->count; i++) {
        Particle *particle = &particles->pool[slot(particles, i)];
        particle->age += TICK_SECONDS;
        particle->at = vec2_add(particle->at, vec2_scale(particle->velocity, TICK_SECONDS));
        particle->velocity =
            vec2_scale(particle->velocity, 1 - particle->kind->drag * TICK_SECONDS);
        particle->velocity.y += particle->kind->gravity * TICK_SECONDS;
    }
    while (particles->count > 0 &&
           particles->pool[particles->first].age >= particles->pool[particles->first].life)
        drop_oldest(particles);
}

void particles_draw(const Particles *particles, Canvas *canvas, float blend)
{
    float ahead = blend * TICK_SECONDS;
    for (int i = 0; i < particles->count; i++) {
        const Particle *particle = &particles->pool[slot(particles, i)];
        float age = particle->age + ahead;
        if (age >= particle->life)
            continue;
        float progress = age / particle->life;
        Pose pose = pose_at(vec2_add(particle->at, vec2_scale(particle->velocity, ahead)),
                            particle->scale * (1 + particle->kind->growth * progress));
        /* Starting part of the way round keeps a burst from looking stamped. */
        pose.angle = particle->spin * (age + 1);
        pose.tint = color_faded(particle->tint, opacity_at(progress));
        pose.additive = particle->kind->additive;
        draw_posed(canvas, particle->kind->sprite, pose);
    }
}

void floaters_add(Floaters *floaters, const TextStyle *style, Vec2 at, const char *text)
{
    Floater *floater = &floaters->pool[floaters->next];
    floaters->next = (floaters->next + 1) % FLOATER_CAPACITY;
    *floater = (Floater){.style = style, .at = at, .ticks_left = FLOATER_TICKS};
    string_copy(floater->text, sizeof floater->text, text);
}

void floaters_tick(Floaters *floaters)
{
    for (int i = 0; i < FLOATER_CAPACITY; i++)
        floaters->pool[i].ticks_left = int_max(floaters->pool[i].ticks_left - 1, 0);
}

static void draw_floater(const Floater *floater, Canvas *canvas, float blend)
{
    const TextStyle *style = floater->style;
    Rect screen = canvas_bounds(canvas);
    float progress = 1 - ((float)floater->ticks_left - blend) / FLOATER_TICKS;
    Rect box = rect_around(floater->at, text_width(canvas, style, floater->text) + style->size,
                           style->size * FLOATER_LINE_HEIGHT);
    box.x = float_clamp(box.x, 0, screen.w - box.w);
    box.y = float_clamp(box.y - FLOATER_RISE * ease_out(progress), 0, screen.h - box.h);
    float scale = tween_pop(progress, 0, FLOATER_POP_SHARE);
    canvas_push(canvas);
    canvas_scale(canvas, rect_centre(box), scale, scale);
    canvas_fade(canvas, opacity_at(progress));
    draw_text(canvas, style, box, floater->text);
    canvas_pop(canvas);
}

void floaters_draw(const Floaters *floaters, Canvas *canvas, float blend)
{
    for (int i = 0; i < FLOATER_CAPACITY; i++) {
        const Floater *floater = &floaters->pool[(floaters->next + i) % FLOATER_CAPACITY];
        if (floater->ticks_left > 0)
            draw_floater(floater, canvas, blend);
    }
}
