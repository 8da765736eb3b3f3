#include "cabinet/stage/state_line.h"

#include "cabinet/reports/report.h"
#include "game/record.h"

/* Jansson refuses broken UTF-8, which a device's or a file's name may hold. */
static json_t *json_text(const char *text)
{
    json_t *string = json_string(text);
    return string ? string : report_json_text(text);
}

static json_t *json_rect(const Viewport *viewport, Rect units)
{
    Rect rect = viewport_rect_to_upright(viewport, units);
    int left = (int)lroundf(rect.x);
    int top = (int)lroundf(rect.y);
    return json_pack("[iiii]", left, top, (int)lroundf(rect.x + rect.w) - left,
                     (int)lroundf(rect.y + rect.h) - top);
}

static json_t *json_widgets(const Ui *ui, const Viewport *viewport)
{
    json_t *list = json_array();
    bool reachable[UI_MAX_WIDGETS];
    ui_find_reachable(ui, reachable);
    for (int i = 0; i < ui_widget_count(ui); i++) {
        const WidgetReport *widget = ui_widget(ui, i);
        json_array_append_new(
            list, json_pack("{so so so sb sb sb sb}", "id", json_text(widget->id), "label",
                            json_text(widget->label), "rect", json_rect(viewport, widget->rect),
                            "focused", widget->focused, "enabled", widget->enabled, "reachable",
                            reachable[i], "pictured", widget->icon != SPRITE_NONE));
    }
    return list;
}

static json_t *json_texts(FrameReport frame, const Viewport *viewport)
{
    json_t *list = json_array();
    for (int i = 0; i < frame.text_count; i++) {
        const ShownText *text = &frame.texts[i];
        json_array_append_new(list,
                              json_pack("{so so sb}", "string", json_text(text->string), "rect",
                                        json_rect(viewport, text->rect), "cut", text->was_cut));
    }
    return list;
}

static json_t *json_board(const BoardReport *board, const Viewport *viewport)
{
    json_t *cells = json_array();
    for (int i = 0; i < board->cell_count; i++) {
        Vec2 at = viewport_units_to_upright(viewport, board->cells[i].at);
        json_array_append_new(cells, json_pack("{ss ss? s[ii]}", "kind", board->cells[i].kind,
                                               "special", board->cells[i].special, "at",
                                               (int)lroundf(at.x), (int)lroundf(at.y)));
    }
    return json_pack("{si si so}", "columns", board->columns, "cursor", board->cursor, "cells",
                     cells);
}

static void add_game(json_t *line, const StateFacts *facts, const Viewport *viewport)
{
    const Run *run = facts->host ? host_run(facts->host) : NULL;
    BoardReport board;
    json_object_set_new(line, "game",
                        facts->game ? json_string(facts->game->core->id) : json_null());
    json_object_set_new(line, "score", json_integer(run ? run_outcome(run).score : 0));
    json_object_set_new(line, "fields",
                        run ? record_json(run_rules(run)->fields, run->state) : json_object());
    if (run && run_match(run))
        run_describe_standing(run, line);
    else
        json_object_update_new(line, json_pack("{s[{sO}] sn}", "players", "score",
                                               json_object_get(line, "score"), "winner"));
    if (run && host_board(facts->host, &board))
        json_object_set_new(line, "board", json_board(&board, viewport));
}

char *state_line(const StateFacts *facts, FrameReport frame, const Viewport *viewport)
{
    json_t *faults = json_array();
    for (int i = 0; i < facts->faults->count; i++)
        json_array_append_new(faults, json_text(facts->faults->list[i].text));
    json_t *line =
        json_pack("{ss sI sI sI so sb}", "screen", facts->screen, "tick", (json_int_t)facts->tick,
                  "credits", (json_int_t)facts->purse.credits, "money",
                  (json_int_t)facts->purse.remainder, "faults", faults, "settled", facts->settled);
    json_object_set_new(line, "outputs",
                        json_pack("{sb sb sb}", "meter", facts->outputs.meter, "start_lamp",
                                  facts->outputs.start_lamp, "ticket_motor",
                                  facts->outputs.ticket_motor));
    add_game(line, facts, viewport);
    json_object_set_new(line, "widgets", json_widgets(facts->ui, viewport));
    json_object_set_new(line, "text", json_texts(frame, viewport));
    json_object_set_new(line, "undrawn", json_integer(frame.missing_sprites + frame.dropped));
    char *text = json_dumps(line, JSON_COMPACT);
    json_decref(line);
    REQUIRE(text != NULL);
    return text;
}
