#include "testing.h"

#include "gfx/digest.h"
#include "gfx/easel.h"
#include "gfx/fonts.h"
#include "gfx/text.h"
#include "gfx/trial.h"

static const TextStyle PLAIN = {.size = 40, .color = COLOR_WHITE};
static const char SENTENCE[] = "Swap two potatoes to line up three of a kind";

static ShownText show(Easel *easel, TextStyle style, Rect box, const char *text)
{
    easel_begin(easel);
    draw_text(easel->canvas, &style, box, text);
    FrameReport report = canvas_report(easel->canvas);
    assert_int_equal(report.text_count, 1);
    assert_int_equal(report.dropped, 0);
    return report.texts[0];
}

/* Whether any letter was rasterised since the last call. */
static bool rasterised(Easel *easel)
{
    return take_fresh_entries(canvas_list(easel->canvas));
}

static void rationed_letters_come_over_several_frames(void **state)
{
    Easel *easel = *state;
    const int shown[] = {4, 8, 10, 10};
    for (int frame = 0; frame < COUNT_OF(shown); frame++) {
        easel_begin(easel);
        canvas_ration_letters(easel->canvas, 4);
        draw_text(easel->canvas, &PLAIN, (Rect){0, 0, 800, 60}, "ABCDEFGHIJ");
        assert_int_equal(canvas_list(easel->canvas)->count, shown[frame]);
    }
    show(easel, PLAIN, (Rect){0, 0, 800, 60}, "KLMNOPQRST");
    assert_int_equal(canvas_list(easel->canvas)->count, 10);
}

static void text_that_was_left_out_is_not_repeated_as_a_blank(void **state)
{
    Easel *easel = *state;
    for (int ration = 0; ration <= 3; ration += 3) {
        easel_begin(easel);
        canvas_ration_letters(easel->canvas, ration);
        if (!canvas_repeat(easel->canvas, &PLAIN.size, sizeof PLAIN.size)) {
            draw_text(easel->canvas, &PLAIN, (Rect){0, 0, 800, 60}, "ABC");
            canvas_keep(easel->canvas);
        }
        assert_int_equal(canvas_list(easel->canvas)->count, ration);
        assert_int_equal(canvas_report(easel->canvas).text_count, 1);
    }
}

static void centred_text_does_not_end_in_a_lone_word(void **state)
{
    Easel *easel = *state;
    TextStyle style = {.size = 20, .color = COLOR_WHITE, .wrap = true, .align = ALIGN_LEFT};
    Rect box = {0, 0, text_width(easel->canvas, &style, SENTENCE) - 5, 200};
    Rect ragged = show(easel, style, box, SENTENCE).rect;
    style.align = ALIGN_CENTRE;
    Rect balanced = show(easel, style, box, SENTENCE).rect;
    assert_true(ragged.w > 0.85f * box.w);
    assert_true(balanced.w < 0.77f * box.w);
    assert_float_equal(balanced.h, ragged.h, 0.01f);
}

static void text_is_reported_where_it_is_aligned(void **state)
{
    Easel *easel = *state;
    TextStyle style = PLAIN;
    float width = text_width(easel->canvas, &style, "Hot");
    ShownText shown = show(easel, style, (Rect){100, 100, 400, 60}, "Hot");
    assert_string_equal(shown.string, "Hot");
    assert_float_equal(rect_centre(shown.rect).x, 300, 1);
    assert_float_equal(rect_centre(shown.rect).y, 130, 2);
    assert_float_equal(shown.rect.w, width, 1);
    style.align = ALIGN_LEFT;
    assert_float_equal(show(easel, style, (Rect){100, 100, 400, 60}, "Hot").rect.x, 100, 0);
    style.align = ALIGN_RIGHT;
    assert_float_equal(show(easel, style, (Rect){100, 100, 400, 60}, "Hot").rect.x, 500 - width, 1);
}

static void text_shrinks_before_it_is_cut(void **state)
{
    Easel *easel = *state;
    float full = text_width(easel->canvas, &PLAIN, SENTENCE), least = full * TEXT_MIN_SIZE / 40;
    assert_float_equal(show(easel, PLAIN, (Rect){0, 0, full, 60}, SENTENCE).rect.w, full, 1);
    assert_false(show(easel, PLAIN, (Rect){0, 0, least + 1, 60}, SENTENCE).was_cut);
    assert_true(show(easel, PLAIN, (Rect){0, 0, least - 1, 60}, SENTENCE).was_cut);
}

static void wrapping_breaks_at_spaces_and_newlines(void **state)
{
    Easel *easel = *state;
    TextStyle style = PLAIN;
    style.wrap = true;
    float word = text_width(easel->canvas, &style, "MASH");
    float line = show(easel, style, (Rect){0, 0, 700, 400}, "MASH").rect.h;
    ShownText spaced = show(easel, style, (Rect){0, 0, word * 1.5f, 400}, "MASH  MASH MASH ");
    assert_float_equal(spaced.rect.w, word, 1);
    assert_float_equal(spaced.rect.h, line + 2 * 46, 1);
    assert_float_equal(show(easel, style, (Rect){0, 0, 700, 400}, "MASH\n\nMASH").rect.h,
                       line + 2 * 46, 1);
    assert_false(spaced.was_cut);
    assert_true(show(easel, style, (Rect){0, 0, word, 400}, "MASHMASHMASHMASH").was_cut);
}

static void ink_never_leaves_the_box(void **state)
{
    (void)state;
    static const char *const texts[] = {SENTENCE, "ÅÉÎ gjpqy", "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
                                        "9,999,999,999",
                                        "a\n\nb \xFF\xE2\x82 \x01 \xF0\x9F\xA5\x94"};
    Easel easel = easel_open(viewport_make(480, 320, 0, 0));
    Random random = random_seeded(5, RANDOM_COSMETIC);
    for (int round = 0; round < 80; round++) {
        TextStyle style = {.color = COLOR_WHITE, .align = round % 3, .wrap = round % 2};
        style.size = (float)random_between(&random, 14, 60);
        style.outline = random_chance(&random, 50) ? COLOR_WHITE : 0;
        Box box = box_at(20, 20, random_between(&random, 20, 200), 0);
        box.bottom = (int16_t)(box.top + random_between(&random, 8, 90));
        Rect units = {30, 30, (float)box_width(box) * 1.5f, (float)box_height(box) * 1.5f};
        show(&easel, style, units, texts[round % COUNT_OF(texts)]);
        easel_paint(&easel);
        Box inked = easel_inked(&easel);
        assert_false(box_is_empty(inked));
        /* Smoothing may touch the next pixel. */
        assert_true(box_contains(box_inset(box, -1), inked));
    }
    easel_close(&easel);
}

static void letters_are_rasterised_at_the_panels_size(void **state)
{
    (void)state;
    Easel easel = easel_open(viewport_make(1920, 1080, 0, 0));
    show(&easel, PLAIN, (Rect){0, 0, 100, 100}, "H");
    const DrawItem *letter = &canvas_list(easel.canvas)->items[0];
    assert_in_range(box_height(letter->source), 66, 72);
    assert_int_equal(box_height(letter->bounds), box_height(letter->source));
    easel_close(&easel);
}

static void an_outline_surrounds_the_letters(void **state)
{
    Easel *easel = *state;
    TextStyle style = PLAIN;
    show(easel, style, (Rect){0, 0, 200, 100}, "H");
    easel_paint(easel);
    Box bare = easel_inked(easel);
    style.outline = RGB(0xFF0000);
    show(easel, style, (Rect){0, 0, 200, 100}, "H");
    easel_paint(easel);
    assert_box_equal(easel_inked(easel), bare.left - 4, bare.top - 4, bare.right + 4,
                     bare.bottom + 4);
    assert_int_equal(easel_pixel(easel, bare.left - 2, 50), 0xFF0000);
    assert_int_equal(easel_pixel(easel, bare.left + 2, 50), 0xFFFFFF);
}

static void a_zero_is_hollow(void **state)
{
    Easel *easel = *state;
    for (int size = 14; size < 100; size += 17) {
        show(easel, (TextStyle){.size = (float)size, .color = COLOR_WHITE}, (Rect){0, 0, 200, 200},
             "0");
        easel_paint(easel);
        Box inked = easel_inked(easel);
        int middle = (inked.top + inked.bottom) / 2;
        assert_int_equal(easel_pixel(easel, (inked.left + inked.right) / 2, middle), 0);
        assert_int_not_equal(easel_pixel(easel, inked.left + 1, middle), 0);
    }
}

static void animating_text_rasterises_it_at_few_sizes(void **state)
{
    Easel *easel = *state;
    int frames_that_rasterised = 0;
    for (int frame = 1; frame <= 100; frame++) {
        float amount = (float)frame / 100;
        TextStyle style = {
            .size = 40, .color = color_faded(COLOR_WHITE, amount), .lower = RGB(0xFF8000)};
        easel_begin(easel);
        canvas_scale(easel->canvas, vec2(300, 200), 3 * amount, 3 * amount);
        canvas_rotate(easel->canvas, vec2(300, 200), amount);
        draw_text(easel->canvas, &style, rect_around(vec2(300, 200 + amount), 200, 60), "+60");
        frames_that_rasterised += rasterised(easel);
    }
    assert_int_equal(frames_that_rasterised, 4);
}

static void words_that_swell_as_they_fade_keep_their_letters(void **state)
{
    Easel *easel = *state;
    Rect box = {100, 100, 200, 60};
    show(easel, PLAIN, box, "Won!");
    assert_true(rasterised(easel));
    easel_begin(easel);
    canvas_scale(easel->canvas, rect_centre(box), 1.25f, 1.25f);
    canvas_fade(easel->canvas, 0.5f);
    draw_text(easel->canvas, &PLAIN, box, "Won!");
    assert_false(rasterised(easel));
}

static void a_full_cache_forgets_only_what_is_not_on_screen(void **state)
{
    Easel *easel = *state;
    uint64_t first_letter = 0;
    for (int size = 100; size < 200; size++) {
        show(easel, PLAIN, (Rect){0, 0, 200, 60}, "Stay");
        TextStyle large = {.size = (float)size, .color = COLOR_WHITE};
        draw_text(easel->canvas, &large, (Rect){0, 100, 800, 300}, "ABCDE");
        assert_int_equal(canvas_report(easel->canvas).dropped, 0);
        uint64_t digest = draw_item_digest(&canvas_list(easel->canvas)->items[0]);
        first_letter = first_letter ? first_letter : digest;
        assert_int_equal(digest, first_letter);
    }
    rasterised(easel);
    show(easel, (TextStyle){.size = 100, .color = COLOR_WHITE}, (Rect){0, 0, 800, 300}, "A");
    assert_true(rasterised(easel));
}

static void hidden_text_is_not_reported(void **state)
{
    Easel *easel = *state;
    draw_text(easel->canvas, &PLAIN, (Rect){900, 0, 100, 50}, "off screen");
    draw_text(easel->canvas, &PLAIN, (Rect){0, 0, 100, 50}, "");
    canvas_fade(easel->canvas, 0);
    draw_text(easel->canvas, &PLAIN, (Rect){0, 0, 100, 50}, "faded");
    assert_int_equal(canvas_report(easel->canvas).text_count, 0);
}

static void covered_text_is_not_reported(void **state)
{
    Easel *easel = *state;
    draw_text(easel->canvas, &PLAIN, (Rect){0, 0, 200, 50}, "behind");
    draw_text(easel->canvas, &PLAIN, (Rect){0, 100, 200, 50}, "beside");
    canvas_cover(easel->canvas, (Rect){100, 0, 200, 60});
    assert_int_equal(canvas_report(easel->canvas).text_count, 1);
    assert_string_equal(canvas_report(easel->canvas).texts[0].string, "beside");
}

static void zoomed_text_is_drawn_pixel_for_pixel(void **state)
{
    Easel *easel = *state;
    canvas_zoom(easel->canvas, vec2(0, 0), 0.9f);
    draw_text(easel->canvas, &PLAIN, (Rect){0, 0, 200, 50}, "H");
    const DrawItem *letter = &canvas_list(easel->canvas)->items[0];
    assert_int_equal(letter->shape, SHAPE_ALIGNED);
    assert_int_equal(box_height(letter->bounds), box_height(letter->source));
    assert_float_equal(rect_centre(canvas_report(easel->canvas).texts[0].rect).x, 90, 1);
}

static uint64_t digest_letter(Fonts *fonts, GlyphShape shape)
{
    Coverage coverage = fonts_render(fonts, &shape);
    uint64_t place = digest_bytes(DIGEST_START, &coverage.box, sizeof coverage.box);
    return digest_bytes(place, coverage.values, (size_t)box_area(coverage.box));
}

static void a_letter_is_the_same_whatever_was_drawn_before(void **state)
{
    (void)state;
    enum { GLYPHS = 300 };
    Error error;
    Fonts *fonts = fonts_open(path_data_dir().text, true, &error);
    assert_non_null(fonts);
    for (Face face = 0; face < HOUSE_FACES; face++) {
        uint64_t first[GLYPHS];
        for (uint32_t glyph = 0; glyph < GLYPHS; glyph++) {
            GlyphShape plain = {face, glyph, .pixels = 18};
            first[glyph] = digest_letter(fonts, plain);
            digest_letter(fonts, (GlyphShape){face, glyph, 18, SUBPIXELS / 3, .outline = true});
            assert_int_equal(digest_letter(fonts, plain), first[glyph]);
        }
        for (uint32_t glyph = GLYPHS; glyph-- > 0;)
            assert_int_equal(digest_letter(fonts, (GlyphShape){face, glyph, .pixels = 18}),
                             first[glyph]);
    }
    fonts_close(fonts);
}

static void missing_fonts_are_named(void **state)
{
    Easel *easel = *state;
    Error error;
    assert_null(canvas_create(easel->art, "/nowhere", &error));
    assert_string_equal(error.text, "/nowhere/fonts/Dosis-ExtraBold.otf: missing, or not a font");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        easel_test(centred_text_does_not_end_in_a_lone_word),
        easel_test(text_is_reported_where_it_is_aligned),
        easel_test(text_shrinks_before_it_is_cut),
        easel_test(wrapping_breaks_at_spaces_and_newlines),
        cmocka_unit_test(ink_never_leaves_the_box),
        cmocka_unit_test(letters_are_rasterised_at_the_panels_size),
        easel_test(an_outline_surrounds_the_letters),
        easel_test(a_zero_is_hollow),
        easel_test(rationed_letters_come_over_several_frames),
        easel_test(text_that_was_left_out_is_not_repeated_as_a_blank),
        easel_test(animating_text_rasterises_it_at_few_sizes),
        easel_test(words_that_swell_as_they_fade_keep_their_letters),
        easel_test(a_full_cache_forgets_only_what_is_not_on_screen),
        easel_test(hidden_text_is_not_reported),
        easel_test(covered_text_is_not_reported),
        easel_test(zoomed_text_is_drawn_pixel_for_pixel),
        cmocka_unit_test(a_letter_is_the_same_whatever_was_drawn_before),
        easel_test(missing_fonts_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
