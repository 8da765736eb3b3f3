/* Text in other scripts than English. */
#include "testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <utf8proc.h>

#include "base/strings.h"
#include "gfx/canvas_parts.h"
#include "gfx/easel.h"
#include "gfx/trial.h"
#include "scratch.h"

#define DOSIS "$SPUDCADE_DATA_DIR/fonts/Dosis-ExtraBold.otf"
#define COMFORTAA "$SPUDCADE_DATA_DIR/fonts/Comfortaa-Bold.ttf"
#define LEMONADA "$SPUDCADE_DATA_DIR/fonts/Lemonada-SemiBold.otf"
#define MOTOYA "$SPUDCADE_DATA_DIR/fonts/MTLmr3m.ttf"
#define DEVANAGARI "/usr/share/fonts/truetype/noto/NotoSansDevanagari-Bold.ttf"

static const TextStyle PLAIN = {.size = 20, .color = COLOR_WHITE};
static const TextStyle WRAPPED = {.size = TEXT_MIN_SIZE, .color = COLOR_WHITE, .wrap = true};
static const Rect SCREEN = {0, 0, 800, 480};

static Path font_folder;

/* The system has one font, whatever is installed, and no cache yet. */
static int make_font_folder(void **state)
{
    (void)state;
    font_folder = scratch_make();
    Label text = label_format("<fontconfig><dir>%s</dir><cachedir>%s/cache</cachedir></fontconfig>",
                              font_folder.text, font_folder.text);
    return symlink(DEVANAGARI, path_join(font_folder.text, "font.ttf").text) ||
           setenv("FONTCONFIG_FILE", scratch_write(&font_folder, "fonts.conf", text.text).text,
                  true);
}

static int remove_font_folder(void **state)
{
    (void)state;
    scratch_remove(&font_folder);
    return 0;
}

typedef struct {
    char text[2048];
} Listing;

/* A line from left to right, in the notation of hb-shape. */
static Listing list_line(const ShapedText *text, const TextLine *line)
{
    Listing listing = {""};
    Letter room[PASSAGE_MAX + 1];
    int count;
    const Letter *letter = text_line_letters(text, line, room, &count);
    for (const Letter *end = letter + count; letter < end; letter++) {
        size_t used = strlen(listing.text);
        Label offset = label_format("@%d,%d", letter->right, letter->up);
        string_format(listing.text + used, sizeof listing.text - used, "%d%s+%d|", letter->glyph,
                      letter->right || letter->up ? offset.text : "", letter->advance);
    }
    return listing;
}

static Listing list_fitted(Easel *easel, TextStyle style, Vec2 box, const char *string, int line)
{
    const ShapedText *text = shaper_shape(easel->canvas->shaper, style.font, string);
    TextLayout layout;
    text_layout_fit(&layout, text, &style, box, 1);
    assert_in_range(line, 0, layout.line_count - 1);
    return list_line(text, &layout.lines[line]);
}

static Listing list(Easel *easel, const char *string)
{
    return list_fitted(easel, PLAIN, vec2(SCREEN.w, SCREEN.h), string, 0);
}

/* `runs` are hb-shape's arguments for each run, from left to right, and then NULL. */
static void assert_shaped_as(Easel *easel, const char *string, const char *const *runs)
{
    Listing expected = {""};
    for (; *runs; runs++) {
        char line[sizeof expected.text];
        FILE *output = popen(label_format("LC_ALL=C.UTF-8 hb-shape --font-size=%d --no-glyph-names "
                                          "--no-clusters %s",
                                          EM, *runs)
                                 .text,
                             "r");
        assert_non_null(fgets(line, sizeof line, output));
        assert_int_equal(pclose(output), 0);
        size_t used = strlen(expected.text);
        string_format(expected.text + used, sizeof expected.text - used, "%.*s|",
                      (int)strcspn(line + 1, "]"), line + 1);
    }
    Listing shaped = list(easel, string);
    assert_string_equal(shaped.text, expected.text);
}

#define RUNS(...) ((const char *const[]){__VA_ARGS__, NULL})

static void names_have_the_glyphs_of_hb_shape(void **state)
{
    assert_shaped_as(*state, "AVA's first", RUNS(DOSIS " \"AVA's first\""));
    assert_shaped_as(*state, "Картошка", RUNS(COMFORTAA " Картошка"));
    assert_shaped_as(*state, "مقهى البطاطا", RUNS(LEMONADA " 'مقهى البطاطا'"));
    assert_shaped_as(*state, "بَطَاطَا", RUNS(LEMONADA " بَطَاطَا"));
    assert_shaped_as(*state, "आलू कैफ़े", RUNS(DEVANAGARI " 'आलू कैफ़े'"));
    assert_shaped_as(*state, "क्षत्रिय", RUNS(DEVANAGARI " क्षत्रिय"));
    assert_shaped_as(*state, "ポテト横丁", RUNS(MOTOYA " ポテト横丁"));
}

static void a_word_keeps_to_one_face_and_digits_to_the_house_font(void **state)
{
    assert_shaped_as(*state, "tây Việt", RUNS(DOSIS " 'tây '", COMFORTAA " Việt"));
    assert_shaped_as(*state, "₹20₽", RUNS(COMFORTAA " ₹", DOSIS " 20", COMFORTAA " ₽"));
}

static void directions_mix(void **state)
{
    assert_shaped_as(
        *state, "مقهى(Spud)24",
        RUNS(DOSIS " 24", DOSIS " '('", DOSIS " Spud", DOSIS " ')'", LEMONADA " مقهى"));
    assert_shaped_as(*state, "At مقهى!", RUNS(DOSIS " 'At '", LEMONADA " مقهى", DOSIS " '!'"));
    Canvas *canvas = ((Easel *)*state)->canvas;
    assert_true(text_runs_leftward(canvas, &PLAIN, "24 مقهى Spud"));
    assert_false(text_runs_leftward(canvas, &PLAIN, "24 Spud مقهى"));
}

static void assert_alike(Easel *easel, const char *first, const char *second)
{
    Listing listings[] = {list(easel, first), list(easel, second)};
    assert_string_equal(listings[0].text, listings[1].text);
}

static void accents_typed_on_a_mac_look_the_same(void **state)
{
    assert_shaped_as(*state, "Cafe\u0301 Sen\u0303or", RUNS(DOSIS " 'Café Señor'"));
    assert_alike(*state, "Vie\u0323\u0302t", "Việt");
    assert_alike(*state, "ホ\u309Aテト", "ポテト");
}

/* In a box as wide as `ruler`, the line looks like `expected`. */
static void assert_line(Easel *easel, const char *text, const char *ruler, int line,
                        const char *expected)
{
    Vec2 box = {text_width(easel->canvas, &WRAPPED, ruler) + 1, SCREEN.h};
    TextStyle style = WRAPPED;
    style.align = ALIGN_LEFT;
    Listing listings[] = {list_fitted(easel, style, box, text, line), list(easel, expected)};
    assert_string_equal(listings[0].text, listings[1].text);
}

static void lines_break_by_unicodes_rules(void **state)
{
    assert_line(*state, "毎週火曜日", "毎週火", 0, "毎週火");
    assert_line(*state, "遊ぼう。次へ", "遊ぼう", 1, "う。次");
    assert_line(*state, "次の「芋」", "次の「", 1, "「芋」");
    assert_line(*state, "大会ゲーム", "大会ゲ", 1, "ゲーム");
    assert_line(*state, "大会ジャム", "大会ジ", 1, "ジャム");
    assert_line(*state, "a mini\u00A0chip", "a mini\u00A0chi", 1, "mini\u00A0chip");
    assert_line(*state, "مقهى البطاطا", "البطاطا", 0, "مقهى");
    assert_line(*state, "مقهى البطاطا", "البطاطا", 1, "البطاطا");
}

static void japanese_words_and_spaced_phrases_stay_whole(void **state)
{
    assert_line(*state, "カメを あつめよう", "カメを あつめ", 1, "あつめよう");
    assert_line(*state, "さあ、あそぼう ね", "さあ、あそぼ", 0, "さあ、");
    assert_line(*state, "カメをあつめよう", "カメをあつめ", 1, "よう");
    assert_line(*state, "次のバトル", "次のバト", 1, "バトル");
}

static void a_soft_hyphen_shows_only_at_a_break(void **state)
{
    Canvas *canvas = ((Easel *)*state)->canvas;
    const char *word = "Mini\u00ADmum";
    assert_float_equal(text_width(canvas, &PLAIN, word), text_width(canvas, &PLAIN, "Minimum"), 0);
    const ShapedText *text = shaper_shape(canvas->shaper, FONT_ROUND, word);
    TextLayout layout;
    text_layout_fit(&layout, text, &WRAPPED, vec2(35, 100), 1);
    assert_int_equal(layout.lines[0].ending, ENDS_IN_HYPHEN);
    assert_int_equal(layout.lines[1].count, 3);
}

static void an_ellipsis_follows_whole_clusters(void **state)
{
    Easel *easel = *state;
    const int cluster = shaper_shape(easel->canvas->shaper, FONT_ROUND, "किं")->count;
    assert_true(cluster > 1);
    for (int width = 12; width < 50; width++) {
        const ShapedText *text = shaper_shape(easel->canvas->shaper, FONT_ROUND, "किंकिंकिंकिंकिंकिं");
        TextLayout layout;
        text_layout_fit(&layout, text, &PLAIN, vec2((float)width, 40), 1);
        assert_int_equal(layout.lines[0].ending, ENDS_IN_ELLIPSIS);
        assert_int_equal(layout.lines[0].count % cluster, 0);
    }
    Listing arabic = list_fitted(easel, PLAIN, vec2(60, 40), "مقهى البطاطا", 0);
    Listing ellipsis = list(easel, "…");
    assert_memory_equal(arabic.text, ellipsis.text, strlen(ellipsis.text));
}

static void a_letter_with_no_font_names_its_package(void **state)
{
    Easel *easel = *state;
    const MissingLetters *missing = canvas_missing_letters(easel->canvas);
    list(easel, "₹ ₽ Πατάτα ポテト आलू a\u202Fb\u2011c\u200F\uFE0F");
    assert_int_equal(missing->count, 0);
    assert_alike(easel, "감자 שָׁ 🥔 \uE000", "?? ? ? ?");
    assert_int_equal(missing->count, 4);
    assert_int_equal(missing->letters[0].character, U'감');
    assert_string_equal(missing->letters[0].package, "fonts-noto-cjk");
    assert_string_equal(missing->letters[1].package, "fonts-noto-core");
    assert_string_equal(missing->letters[2].package, "fonts-symbola");
    assert_null(missing->letters[3].package);
}

static void a_cabinet_draws_on_while_fonts_are_listed(void **state)
{
    Easel *scripted = *state, real = *scripted;
    real.art = art_cache_create(easel_data_dir().text, 1, LOAD_IN_BACKGROUND);
    real.canvas = canvas_create(real.art, path_data_dir().text, &(Error){""});
    assert_alike(&real, "आलू", "  ");
    Listing wanted = list(scripted, "आलू");
    for (int frame = 0; !string_equal(list(&real, "आलू").text, wanted.text); frame++) {
        assert_true(frame < 60000);
        usleep(1000);
        easel_begin(&real);
    }
    assert_int_equal(canvas_missing_letters(real.canvas)->count, 0);
    canvas_destroy(real.canvas);
    art_cache_destroy(real.art);
}

static void text_is_shaped_once_and_the_cache_gives_no_other(void **state)
{
    Easel *easel = *state;
    Listing first = list(easel, "Score");
    uint64_t serial = 0;
    int shapings = 0;
    for (int score = 0; score < 3000; score++) {
        Label digits = label_format("%d", score * 37);
        const ShapedText *text = shaper_shape(easel->canvas->shaper, FONT_ROUND, digits.text);
        assert_int_equal(text->count, strlen(digits.text));
        text = shaper_shape(easel->canvas->shaper, FONT_ROUND, "Score");
        shapings += text->serial != serial;
        serial = text->serial;
        assert_true(string_equal(list(easel, "Score").text, first.text));
    }
    assert_in_range(shapings, 2, 15);
}

static void a_screen_of_japanese_stays_on_the_glyph_page(void **state)
{
    enum { ROWS = 16, COLUMNS = 28, FIRST_KANJI = 0x4E00 };
    Easel *easel = *state;
    char rows[ROWS][3 * COLUMNS + 1] = {{0}};
    uint32_t kanji = FIRST_KANJI;
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        const Face motoya = fonts_find(easel->canvas->fonts, U"芋", 1);
        while (!fonts_has(easel->canvas->fonts, motoya, &kanji, 1))
            kanji++;
        utf8proc_encode_char((int32_t)kanji++, (uint8_t *)rows[i / COLUMNS] + i % COLUMNS * 3);
    }
    TextStyle style = {.size = 20, .color = COLOR_WHITE, .outline = COLOR_BLACK};
    for (int frame = 0; frame < 3; frame++) {
        easel_begin(easel);
        for (int row = 0; row < ROWS; row++)
            draw_text(easel->canvas, &style, (Rect){0, 30 * (float)row, 800, 30}, rows[row]);
        assert_int_equal(canvas_list(easel->canvas)->count, 2 * ROWS * COLUMNS);
        assert_int_equal(take_fresh_entries(canvas_list(easel->canvas)), frame == 0);
    }
}

static void a_pile_of_accents_is_cut_short(void **state)
{
    Easel *easel = *state;
    char text[512] = "q";
    for (int i = 0; i < 200; i++)
        memcpy(text + 1 + 2 * i, "\u0303", 2);
    draw_text(easel->canvas, &PLAIN, SCREEN, text);
    assert_in_range(canvas_list(easel->canvas)->count, 2, 8);
    assert_true(canvas_report(easel->canvas).texts[0].rect.h < 3 * PLAIN.size);
}

static void any_text_is_harmless(void **state)
{
    static const char *const pieces[] = {"\xFF",
                                         "\xE2\x82",
                                         "\x01",
                                         "\n",
                                         " ",
                                         "\t",
                                         "\xE2\x80\xAE",
                                         "\xE2\x80\xAB",
                                         "\xE2\x81\xA7",
                                         "\xE2\x81\xA9",
                                         "\u200D",
                                         "\u0301",
                                         "\u00AD",
                                         "\u2029",
                                         "\uFEFF",
                                         "\uFE0F",
                                         "(",
                                         ")",
                                         "7",
                                         "fi",
                                         "لا",
                                         "ّ",
                                         "﷽",
                                         "ि",
                                         "क्",
                                         "ै",
                                         "ョ",
                                         "芋",
                                         "。",
                                         "🥔",
                                         "👨‍👩‍👧",
                                         "ש",
                                         "\U0010FFFF"};
    Easel *easel = *state;
    Random random = random_seeded(3, RANDOM_COSMETIC);
    for (int round = 0; round < 600; round++) {
        char text[6000] = "", *end = text;
        int length = round % 30 == 0 ? 1500 : random_between(&random, 1, 12);
        const char *piece = "";
        for (int i = 0; i < length && end + 32 < text + sizeof text; i++) {
            if (i == 0 || round % 60 != 0)
                piece = pieces[random_below(&random, COUNT_OF(pieces))];
            end = stpcpy(end, piece);
        }
        TextStyle style = {.font = round / 2 % 2,
                           .size = 24,
                           .color = COLOR_WHITE,
                           .align = round % 3,
                           .wrap = random_chance(&random, 50)};
        Rect box = {100, 100, (float)random_between(&random, 40, 300), 0};
        box.h = (float)random_between(&random, 10, 200);
        easel_begin(easel);
        draw_text(easel->canvas, &style, box, text);
        FrameReport report = canvas_report(easel->canvas);
        assert_int_equal(report.dropped, 0);
        if (report.text_count > 0)
            assert_true(report.texts[0].rect.h <= box.h + 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        easel_test(names_have_the_glyphs_of_hb_shape),
        easel_test(a_word_keeps_to_one_face_and_digits_to_the_house_font),
        easel_test(directions_mix),
        easel_test(accents_typed_on_a_mac_look_the_same),
        easel_test(lines_break_by_unicodes_rules),
        easel_test(japanese_words_and_spaced_phrases_stay_whole),
        easel_test(a_soft_hyphen_shows_only_at_a_break),
        easel_test(an_ellipsis_follows_whole_clusters),
        easel_test(a_letter_with_no_font_names_its_package),
        easel_test(a_cabinet_draws_on_while_fonts_are_listed),
        easel_test(text_is_shaped_once_and_the_cache_gives_no_other),
        easel_test(a_screen_of_japanese_stays_on_the_glyph_page),
        easel_test(a_pile_of_accents_is_cut_short),
        easel_test(any_text_is_harmless),
    };
    return cmocka_run_group_tests(tests, make_font_folder, remove_font_folder);
}
