#include "cabinet/screens/score_board.h"

#include "art/cabinet.h"
#include "cabinet/look/award.h"
#include "cabinet/look/cast.h"
#include "cabinet/look/look.h"
#include "game/stage_words.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define GAP 6.0f
#define HEADING_HEIGHT 33.0f
#define HEADING_SIZE 24.0f
#define MAX_ROW_SIZE 24.0f
#define MAX_HEIGHT 820.0f
#define ROW_DELAY_SECONDS 0.05f
#define ROW_SLIDE_SECONDS 0.3f
#define ROW_SLIDE 14.0f
#define EMPTY_STRIPE RGBA(0x140A22, 0x50)
#define EMPTY_OPACITY 0.35f
#define FIRST_ROW_WEIGHT 1.6f
#define GLEAM RGBA(0xFFE9B0, 0x30)
#define GLEAM_EVERY_SECONDS 2.8f
#define GLEAM_SECONDS 0.5f
/* As multiples of the text's size, and as a share of the row's width. */
#define RANK_WIDTH 1.4f
#define NAME_WIDTH 2.7f
#define SCORE_WIDTH 3.8f
#define LEAST_ROW_WIDTH 10.0f
#define REACHED_SHARE 0.27f
#define LEAST_WIDTH_FOR_REACHED 330.0f

#define PLAQUE_SHARE 0.26f /* Of the height beneath a table's heading. */
#define MOST_PLAQUE_HEIGHT 110.0f
#define LEAST_PLAQUE_ASPECT 2.8f
#define PLAQUE_TEXT_SHARE 0.42f
#define PLAQUE_POP_SECONDS 0.35f
#define CROWN_WIDTH 30.0f
#define WASH_SHADE RGB(0x06060E)
#define WASH_DEPTH 0.74f
#define STRIPE_OPACITY 0.22f

#define PRIZE_SIZE 150.0f
#define LEAST_VACANCY_HEIGHT 90.0f
#define PRIZE_DELAY_SECONDS 0.2f
#define DARE_SIZE 21.0f
#define DARE_HEIGHT 32.0f

/* Translators: the table of scores from all venues. About 8 letters. */
#define WORLD_NAME TR_IN("score table", "World")
#define WORLD_TITLE_SIZE 52.0f
#define GLOBE_SIZE 190.0f
#define GLOBE_SHARE 0.24f
#define GLOBE_BOB 3.0f
#define GLOBE_BOB_SECONDS 3.5f
#define LEAST_VENUE_WIDTH 180.0f
#define VENUE_COLOR RGB(0x9FE8FF)
#define MARK RGBA(0xFF5C9F, 0x66)
#define EXCERPT_ROW_HEIGHT 23.0f
#define SMALL_PRINT 0.8f
#define ROW_TEXT_SHARE 0.78f

static const Vec2 PADDING = {18, 16}, EXCERPT_PADDING = {12, 10};
static const Vec2 WORLD_MAX_SIZE = {820, 680}, WORLD_TITLE_BOX = {160, 64};
static const Vec2 EARLIER_SIZE = {480, 560};

static const char *score_table_name(ScoreTable table)
{
    /* Translators: headings of score tables. About 14 letters. */
    static const char *const names[SCORE_TABLES] = {TR("All time"), TR("This week"), TR("Today")};
    return tr(names[table]);
}

/* What a row shows. A row that nobody has filled has no score. */
typedef struct {
    int index;
    const char *initials;
    const char *venue; /* Or NULL, in a table of this cabinet alone. */
    Label reached;
    int64_t score;
    bool marked;
    bool invites; /* It is the first that is free. */
    Color color;
} Line;

void score_board_draw_rank(Canvas *canvas, Rect box, int rank, float size)
{
    static const SpriteId medals[] = {ART_DIALOG_MEDAL_GOLD, ART_DIALOG_MEDAL_SILVER,
                                      ART_DIALOG_MEDAL_BRONZE};
    TextStyle style = {.size = size, .color = LOOK_LILAC};
    if (rank <= COUNT_OF(medals)) {
        draw_sprite_fit(canvas, medals[rank - 1], box);
        style = (TextStyle){.size = fmaxf(size * SMALL_PRINT, TEXT_MIN_SIZE), .color = LOOK_INK};
    }
    draw_text(canvas, &style, box, tr_number(rank).text);
}

void score_board_draw_name(Canvas *canvas, const TextStyle *style, Rect box, const char *initials)
{
    TextStyle quiet = *style;
    quiet.size = fmaxf(style->size * SMALL_PRINT, TEXT_MIN_SIZE);
    quiet.color = LOOK_LILAC;
    bool named = !string_equal(initials, SCORE_NO_NAME);
    /* Translators: in place of three initials. About 6 letters. */
    draw_text(canvas, named ? style : &quiet, box, named ? initials : tr("Guest"));
}

const char *champion_name(const char *initials)
{
    /* Translators: a champion who left no name. A spud is a potato. */
    return string_equal(initials, SCORE_NO_NAME) ? tr("Mystery spud") : initials;
}

static bool is_champion(const Line *line)
{
    return line->index == 0 && (line->score > 0 || line->invites);
}

static void draw_line(Canvas *canvas, Rect box, const Line *line, float seconds)
{
    float size = fminf(box.h * ROW_TEXT_SHARE, box.w / LEAST_ROW_WIDTH);
    TextStyle style = {.size = float_clamp(size, TEXT_MIN_SIZE, MAX_ROW_SIZE),
                       .color = LOOK_CREAM,
                       .align = ALIGN_LEFT};
    TextStyle quiet = {.size = fmaxf(style.size * SMALL_PRINT, TEXT_MIN_SIZE), .color = LOOK_LILAC};
    bool roomy = box.w >= LEAST_WIDTH_FOR_REACHED + (line->venue ? LEAST_VENUE_WIDTH : 0);
    if (is_champion(line))
        draw_sprite_fit(canvas, ART_DIALOG_CROWN,
                        rect_moved(layout_cut_left(&box, style.size * RANK_WIDTH), vec2(GAP, 0)));
    else
        score_board_draw_rank(canvas, layout_cut_left(&box, style.size * RANK_WIDTH),
                              line->index + 1, style.size);
    box = rect_inset(box, is_champion(line) ? 2 * GAP : GAP, 0);
    if (line->invites) {
        quiet.align = ALIGN_LEFT;
        quiet.color = is_champion(line) ? LOOK_CREAM : LOOK_CYAN;
        draw_text(canvas, &quiet, box, tr("Your name here!"));
        return;
    }
    if (line->score == 0)
        return;
    score_board_draw_name(canvas, &style, layout_cut_left(&box, style.size * NAME_WIDTH),
                          line->initials);
    float reached_width = roomy ? LEAST_WIDTH_FOR_REACHED * REACHED_SHARE : 0;
    if (line->venue) {
        layout_cut_left(&box, GAP);
        TextStyle venue = {.size = quiet.size,
                           .color = line->marked ? LOOK_CREAM : VENUE_COLOR,
                           .align = ALIGN_LEFT};
        draw_text(canvas, &venue,
                  layout_cut_left(&box, box.w - reached_width - style.size * SCORE_WIDTH),
                  line->venue);
    }
    if (roomy)
        draw_text(canvas, &quiet, layout_cut_left(&box, reached_width), line->reached.text);
    style.align = ALIGN_RIGHT;
    style.color = LOOK_GOLD;
    draw_text(canvas, &style, box, tr_number(award_counted(line->score, seconds)).text);
}

/* A gleam runs down the table, row by row. */
static void draw_stripe(Canvas *canvas, Rect box, const Line *line, float age)
{
    float gleam = ease_hump(tween_progress(fmodf(age, GLEAM_EVERY_SECONDS), 0, GLEAM_SECONDS));
    if (is_champion(line))
        draw_panel(canvas, ART_DIALOG_ROW_GOLD, box, SCORE_ROW_CORNER);
    else if (line->marked)
        look_draw_pill(canvas, rect_inset(box, 0, 1), MARK);
    else
        look_draw_pill(canvas, rect_inset(box, 0, 1),
                       line->score > 0 ? color_faded(line->color, STRIPE_OPACITY) : EMPTY_STRIPE);
    look_draw_pill(canvas, rect_inset(box, 0, 1), color_faded(GLEAM, gleam));
}

static void slide_in(Canvas *canvas, Rect box, const Line *line, float seconds)
{
    float age = seconds - ROW_DELAY_SECONDS * (float)line->index;
    float shown = ease_out(tween_progress(age, 0, ROW_SLIDE_SECONDS));
    draw_stripe(canvas, box, line, age);
    canvas_push(canvas);
    canvas_translate(canvas, vec2((1 - shown) * ROW_SLIDE, 0));
    canvas_fade(canvas, line->score > 0 || line->invites ? shown : shown * EMPTY_OPACITY);
    draw_line(canvas, box, line, seconds);
    canvas_pop(canvas);
}

/* The first row is taller than the others. */
static Rect row_area(Rect table, int index, int count)
{
    Rect first = layout_cut_top(&table, table.h * FIRST_ROW_WEIGHT /
                                            (FIRST_ROW_WEIGHT + (float)(count - 1)));
    return index == 0 ? first : layout_row(table, index - 1, count - 1, 0);
}

static void draw_heading(Canvas *canvas, Rect box, SpriteId icon, const char *name)
{
    TextStyle style = look_gold(HEADING_SIZE);
    box = layout_centred(box, box.h + 2 * GAP + text_width(canvas, &style, name), box.h);
    draw_sprite_fit(canvas, icon, rect_inset(layout_cut_left(&box, box.h), 0, 1));
    draw_text(canvas, &style, box, name);
}

static Label describe_reached(const Stage *stage, int game, int64_t reached)
{
    return stage_numbered(stage->lineup->games[game].core, (int)reached);
}

static Rect draw_frame(Canvas *canvas, Rect area)
{
    draw_panel(canvas, CABINET_THEME.panel, area, CABINET_THEME.panel_corner);
    return rect_inset(area, PADDING.x, PADDING.y);
}

/* In place of empty rows: what there is to win. */
static void draw_vacancy(Canvas *canvas, Rect area, SpriteId figure, const char *dare,
                         float seconds)
{
    TextStyle style = look_cream(DARE_SIZE, ALIGN_CENTRE);
    area = layout_centred(area, area.w, PRIZE_SIZE + 2 * DARE_HEIGHT);
    ui_draw_label(canvas, &style, rect_inset(layout_cut_bottom(&area, DARE_HEIGHT), 0, -GAP / 2),
                  dare);
    area = layout_centred(rect_inset(area, 0, GAP), PRIZE_SIZE, PRIZE_SIZE);
    cast_draw_rays(canvas, LOOK_GOLD, area, seconds);
    cast_draw(canvas, figure, GAIT_HOP, area, seconds);
}

/* The champion's own row: their prize, and their name above their score. */
static void draw_plaque(Canvas *canvas, Rect box, SpriteId prize, const ScoreRow *row,
                        float seconds)
{
    TextStyle score = look_gold(roundf(box.h * PLAQUE_TEXT_SHARE));
    TextStyle name = look_cream(roundf(score.size * SMALL_PRINT), ALIGN_CENTRE);
    const char *words = champion_name(row->initials);
    look_push_scale(canvas, rect_centre(box), tween_pop(seconds, 0, PLAQUE_POP_SECONDS));
    draw_panel(canvas, ART_DIALOG_ROW_GOLD, box, SCORE_ROW_CORNER);
    box = rect_inset(box, GAP, GAP / 2);
    box = layout_centred(box, box.h + score.size * (NAME_WIDTH + SCORE_WIDTH), box.h);
    Rect figure = layout_cut_left(&box, box.h * SMALL_PRINT);
    cast_draw_rays(canvas, LOOK_GOLD, figure, seconds);
    cast_draw(canvas, prize, GAIT_SWAY, rect_inset(figure, 0, GAP / 2), seconds);
    Rect title = layout_cut_top(&box, box.h * PLAQUE_TEXT_SHARE + GAP / 2);
    title =
        layout_centred(title, CROWN_WIDTH + 2 * GAP + text_width(canvas, &name, words), title.h);
    draw_sprite_fit(canvas, ART_DIALOG_CROWN,
                    rect_inset(layout_cut_left(&title, CROWN_WIDTH), 1, GAP / 2));
    draw_text(canvas, &name, title, words);
    draw_text(canvas, &score, box, tr_number(award_counted(row->score, seconds)).text);
    canvas_pop(canvas);
}

static void draw_table(Canvas *canvas, const Stage *stage, int game, int rules, ScoreTable table,
                       Rect area, float seconds)
{
    static const struct {
        SpriteId icon, prize, host;
        const char *first_dare, *dare;
    } looks[SCORE_TABLES] = {{ART_AWARD_STAR, ART_AWARD_CUP, SPRITE_NONE,
                              TR("Set the first record!"), TR("Break the record!")},
                             {ART_AWARD_CALENDAR, ART_AWARD_ROSETTE_GOLD, ART_AWARD_USHER_APPROVING,
                              TR("Top the week!"), TR("Top the week!")},
                             {ART_AWARD_SUN, ART_AWARD_USHER_CHEERING, SPRITE_NONE,
                              TR("Be today's champion!"), TR("Take the crown!")}};
    const GameCard *card = game_card(stage, game);
    ScoreRow top[SCORES_TOP];
    int count = scores_top_under(stage->scores, game, rules, table, top);
    bool is_open = rules == scores_rules(stage->scores, game);
    area = draw_frame(canvas, area);
    look_draw_pill(canvas, rect_inset(area, -GAP / 2, -GAP / 2),
                   color_mix(card->color, WASH_SHADE, WASH_DEPTH));
    draw_heading(canvas, layout_cut_top(&area, HEADING_HEIGHT),
                 is_open ? looks[table].icon : ART_COMMON_CLOCK,
                 is_open ? score_table_name(table) : tr("Under earlier rules"));
    seconds -= ROW_DELAY_SECONDS * (float)table;
    float beat = seconds - PRIZE_DELAY_SECONDS * (float)table;
    if (count == 0) {
        draw_vacancy(canvas, area, looks[table].prize, tr(looks[table].first_dare), beat);
        return;
    }
    float most = fminf(MOST_PLAQUE_HEIGHT, area.w / LEAST_PLAQUE_ASPECT);
    Rect plaque = layout_cut_top(&area, fminf(area.h * PLAQUE_SHARE, most));
    draw_plaque(canvas, plaque, looks[table].prize, &top[0], seconds);
    float row_height = area.h / (SCORES_TOP - 1);
    bool invites = is_open && stage->settings->scores.names;
    for (int i = 1; i < SCORES_TOP; i++) {
        if (i >= count + invites && area.h >= LEAST_VACANCY_HEIGHT) {
            draw_vacancy(canvas, area, looks[table].host ? looks[table].host : card->mascot,
                         /* Translators: scores under earlier rules, which nobody can beat now. */
                         is_open ? tr(looks[table].dare) : tr("These stand for good"), beat);
            return;
        }
        Line line = {.index = i, .invites = i == count && invites};
        if (i < count)
            line =
                (Line){i, top[i].initials, .reached = describe_reached(stage, game, top[i].reached),
                       .score = top[i].score, .color = card->color};
        slide_in(canvas, layout_cut_top(&area, row_height), &line, seconds);
    }
}

void score_board_draw(Canvas *canvas, const Stage *stage, int game, Rect area, float seconds)
{
    area = layout_centred(area, area.w, MAX_HEIGHT);
    for (ScoreTable table = 0; table < SCORE_TABLES; table++) {
        Rect box = layout_column(area, table, SCORE_TABLES, GAP);
        if (rect_is_tall(stage->screen) && table == SCORES_ALL_TIME)
            box = layout_row(area, 0, 2, GAP);
        else if (rect_is_tall(stage->screen))
            box = layout_column(layout_row(area, 1, 2, GAP), table - 1, SCORE_TABLES - 1, GAP);
        draw_table(canvas, stage, game, scores_rules(stage->scores, game), table, box, seconds);
    }
}

void score_board_draw_earlier(Canvas *canvas, const Stage *stage, int game, int rules, Rect area,
                              float seconds)
{
    draw_table(canvas, stage, game, rules, SCORES_ALL_TIME,
               layout_centred(area, EARLIER_SIZE.x, EARLIER_SIZE.y), seconds);
}

static Line world_line(const Stage *stage, int game, int index)
{
    const WorldTable *table = &stage->world->tables[game];
    const WorldRow *row = &table->entries[index].row;
    if (index >= table->count)
        return (Line){.index = index};
    return (Line){index,
                  row->initials,
                  row->venue,
                  describe_reached(stage, game, row->reached),
                  row->score,
                  .marked = table->entries[index].local != 0,
                  .color = game_card(stage, game)->color};
}

static void draw_globe(Canvas *canvas, Rect area, float seconds)
{
    bool stacked = rect_is_tall(area);
    TextStyle title = look_gold(WORLD_TITLE_SIZE);
    area = stacked ? layout_centred(area, area.w, GLOBE_SIZE + WORLD_TITLE_BOX.y)
                   : layout_centred(area, area.h + WORLD_TITLE_BOX.x, area.h);
    draw_text(canvas, &title,
              stacked ? layout_cut_bottom(&area, WORLD_TITLE_BOX.y)
                      : layout_cut_right(&area, WORLD_TITLE_BOX.x),
              tr(WORLD_NAME));
    draw_sprite_fit(canvas, ART_AWARD_GLOBE,
                    rect_moved(area, vec2(0, GLOBE_BOB * wave(seconds, GLOBE_BOB_SECONDS))));
}

void score_board_draw_world(Canvas *canvas, const Stage *stage, int game, Rect area, float seconds)
{
    area = draw_frame(canvas, layout_centred(area, WORLD_MAX_SIZE.x, WORLD_MAX_SIZE.y));
    draw_globe(canvas,
               rect_is_tall(stage->screen) ? layout_cut_top(&area, area.h * GLOBE_SHARE)
                                           : layout_cut_left(&area, GLOBE_SIZE + GAP),
               seconds);
    for (int i = 0; i < WORLD_ROWS; i++) {
        Line line = world_line(stage, game, i);
        slide_in(canvas, row_area(area, i, WORLD_ROWS), &line, seconds);
    }
}

void score_board_draw_world_excerpt(Canvas *canvas, const Stage *stage, int game, ScoreId player,
                                    Rect area, float seconds)
{
    const WorldTable *table = &stage->world->tables[game];
    look_draw_plate(canvas, area);
    area = rect_inset(area, EXCERPT_PADDING.x, EXCERPT_PADDING.y);
    draw_heading(canvas, layout_cut_top(&area, HEADING_HEIGHT), ART_AWARD_GLOBE, tr(WORLD_NAME));
    int rows = int_clamp((int)(area.h / EXCERPT_ROW_HEIGHT), 1, WORLD_ROWS);
    int rank = world_rank(table, player);
    for (int i = 0; i < rows; i++) {
        Line line = world_line(stage, game, i == rows - 1 ? int_max(i, rank - 1) : i);
        line.marked = line.index == rank - 1;
        slide_in(canvas, layout_row(area, i, rows, 0), &line, seconds);
    }
}
