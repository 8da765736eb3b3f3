#include "config/table.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/strings.h"
#include "config/ssh_key.h"
#include "config/types.h"
#include "config/wifi.h"
#include "config/xrp.h"
#include "config/zones.h"
#include "lang/mark.h"
#include "xrp/drops.h"

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names of members
#define FIELD(member) offsetof(Settings, member), sizeof(((Settings *)NULL)->member)
#define KEY(section, key) #section, #key, FIELD(section.key)
#define PRICING(key, member) "credits", key, FIELD(credits.pricing.member)
#define DAY(key, weekday) "hours", key, FIELD(hours.days[weekday]), &TYPE_HOURS, "always"
#define GAME_KEY(key) "game", #key, FIELD(game[0].key)
#define SCHEDULE_KEY(key) "schedule", #key, FIELD(schedule[0].key)
#define OVERRIDES(key) .given = offsetof(Settings, schedule[0].has_##key)
#define XRP_SWITCH(key, feature) "xrp", key, FIELD(xrp.features[feature].on), &TYPE_BOOL, "no"
#define XRP_PRICE(key, feature, xrp_text)                                                          \
    "xrp", key, FIELD(xrp.features[feature].drops), &TYPE_XRP_AMOUNT, xrp_text
#define PRICE_RANGE .min = DROPS_LEAST, .max = MOST_DROPS
// NOLINTEND(bugprone-macro-parentheses)
#define WORDS(...)                                                                                 \
    .words = (const char *const[])                                                                 \
    {                                                                                              \
        __VA_ARGS__, NULL                                                                          \
    }
#define KINDS WORDS("coin", "note", "card", "token")

enum { MOST_DROPS = 1000 * DROPS_PER_XRP };

static const SettingSpec SPECS[] = {
    {KEY(cabinet, name), &TYPE_TEXT, "Spudcade", TR_IN("a setting", "Name"),
     .help = "Shown on the title screen and in the books."},
    {KEY(cabinet, footer), &TYPE_TEXT, "", TR_IN("a setting", "Footer"),
     .help = "A line of your own at the foot of the title and intro screens."},
    {KEY(cabinet, language), &TYPE_LANGUAGE, "en", TR("Language"),
     .help = "The venue's language, also as de_DE.UTF-8 or Deutsch."},
    {KEY(cabinet, languages), &TYPE_LANGUAGES, "none", TR("Players' languages"),
     .help = "Others that a player may choose, and in which the attract loop takes turns."},
    {KEY(cabinet, games), &TYPE_GAMES, "all", TR_IN("a setting", "Games"),
     .help = "The games on offer, in menu order. With only one, the menu is skipped."},
    /* Translators: seconds without input before "Still there?" */
    {KEY(cabinet, idle_seconds), &TYPE_NUMBER, "45", TR_IN("a setting", "Walk-away time"),
     "Seconds without input before the cabinet asks \"Still there?\".", .min = 1, .max = 3600,
     .step = 5},
    {KEY(cabinet, turn_minutes), &TYPE_NUMBER, "0", TR_IN("a setting", "Minutes a free turn"),
     "After this long a free game ends: at a break, or in about a minute. 0 is no limit.",
     .max = 600, .step = 1},
    /* Translators: games for two. */
    {KEY(cabinet, versus), &TYPE_BOOL, "yes", TR_IN("a setting", "Matches"),
     .help = "Offers matches for two players, and against a bot, in the games that have them."},
    {KEY(cabinet, reduce_flashing), &TYPE_BOOL, "no", TR_IN("a setting", "Reduce flashing"),
     .help = "Tones down flashes and shaking."},
    {KEY(cabinet, setup), &TYPE_BOOL, "no", TR_IN("a setting", "Set-up at start"),
     .help =
         "Runs the set-up wizard at each start, until it is finished or the cabinet has traded."},
    /* Translators: the computer. */
    {KEY(cabinet, board), &TYPE_PRESET, "none", TR_IN("a setting", "Board"),
     "A preset for the display.", WORDS("boards")},
    {KEY(cabinet, controls), &TYPE_PRESET, "none", TR_IN("a setting", "Controls"),
     "A preset for sticks and buttons.", WORDS("controls")},
    {KEY(cabinet, venue), &TYPE_PRESET, "none", TR_IN("a setting", "Venue"),
     "A preset for the kind of place.", WORDS("venues")},

    {KEY(display, connector), &TYPE_CONNECTOR, "auto", TR_IN("a setting", "Connector"),
     .help = "The output to use, such as HDMI-A-1 or DSI-1. auto takes one that is connected."},
    {KEY(display, mode), &TYPE_MODE, "auto", TR_IN("a setting", "Mode"),
     .help = "The display's resolution, or the window's size on a desktop."},
    {KEY(display, rotation), &TYPE_ROTATION, "0", TR_IN("a setting", "Rotation"),
     .help = "Turns picture and touch clockwise."},
    /* Translators: a cabinet whose screen lies flat. */
    {KEY(display, table), &TYPE_BOOL, "no", TR_IN("a setting", "Cocktail table"),
     .help = "In a match on a portrait picture, turns the far player's half to face them."},
    {KEY(display, margin), &TYPE_PERCENT, "0%", TR_IN("a setting", "Margin"),
     "Left empty at each edge, for a television that crops the picture.", .max = 10, .step = 1},
    {KEY(display, brightness), &TYPE_PERCENT, "100%", TR_IN("a setting", "Brightness"),
     "How bright the display is.", .min = 5, .max = 100, .step = 5},
    {KEY(display, renderer), &TYPE_CHOICE, "auto", TR_IN("a setting", "Renderer"),
     "What paints the picture. auto takes the GPU if there is a real one.",
     WORDS("auto", "gpu", "cpu")},
    {KEY(display, when_closed), &TYPE_CHOICE, "black", TR_IN("a setting", "When closed"),
     "The screen outside opening hours. Some panels ignore touch while off.",
     WORDS("black", "off")},

    {KEY(touch, device), &TYPE_DEVICE, "auto", TR_IN("a setting", "Touch panel"),
     .help = "Part of the panel's name or port. auto takes every panel and mouse."},
    {KEY(touch, calibration), &TYPE_MATRIX, "1 0 0 0 1 0", TR_IN("a setting", "Calibration"),
     .help = "A libinput calibration matrix. The set-up wizard measures it."},
    {KEY(touch, swap_xy), &TYPE_BOOL, "no", TR_IN("a setting", "Swap axes"),
     .help = "Exchanges the panel's axes."},
    {KEY(touch, invert_x), &TYPE_BOOL, "no", TR_IN("a setting", "Mirror across"),
     .help = "Mirrors left and right."},
    {KEY(touch, invert_y), &TYPE_BOOL, "no", TR_IN("a setting", "Mirror down"),
     .help = "Mirrors top and bottom."},

    {KEY(buttons, up), &TYPE_BINDING, "KEY_UP, BTN_DPAD_UP, ABS_Y-, ABS_HAT0Y-",
     TR_IN("a setting", "Up"), .help = "The stick, up."},
    {KEY(buttons, down), &TYPE_BINDING, "KEY_DOWN, BTN_DPAD_DOWN, ABS_Y+, ABS_HAT0Y+",
     TR_IN("a setting", "Down"), .help = "The stick, down."},
    {KEY(buttons, left), &TYPE_BINDING, "KEY_LEFT, BTN_DPAD_LEFT, ABS_X-, ABS_HAT0X-",
     TR_IN("a setting", "Left"), .help = "The stick, left."},
    {KEY(buttons, right), &TYPE_BINDING, "KEY_RIGHT, BTN_DPAD_RIGHT, ABS_X+, ABS_HAT0X+",
     TR_IN("a setting", "Right"), .help = "The stick, right."},
    {KEY(buttons, a), &TYPE_BINDING, "KEY_LEFTCTRL, KEY_SPACE, BTN_SOUTH, BTN_TRIGGER",
     TR_IN("a setting", "A"), .help = "Selects."},
    {KEY(buttons, b), &TYPE_BINDING, "KEY_LEFTALT, BTN_EAST, BTN_THUMB", TR_IN("a setting", "B"),
     .help = "Cancels, or pauses."},
    {KEY(buttons, start), &TYPE_BINDING, "KEY_1, KEY_ENTER, BTN_START", TR_IN("a setting", "Start"),
     .help = "The start button, if there is one."},
    {KEY(buttons, p2_up), &TYPE_BINDING, "KEY_R", TR_IN("a setting", "Player 2 up"),
     .help = "The second stick. A second identical pad or encoder needs no lines here."},
    {KEY(buttons, p2_down), &TYPE_BINDING, "KEY_F", TR_IN("a setting", "Player 2 down"),
     .help = ""},
    {KEY(buttons, p2_left), &TYPE_BINDING, "KEY_D", TR_IN("a setting", "Player 2 left"),
     .help = ""},
    {KEY(buttons, p2_right), &TYPE_BINDING, "KEY_G", TR_IN("a setting", "Player 2 right"),
     .help = ""},
    {KEY(buttons, p2_a), &TYPE_BINDING, "KEY_A", TR_IN("a setting", "Player 2 A"), .help = ""},
    {KEY(buttons, p2_b), &TYPE_BINDING, "KEY_S", TR_IN("a setting", "Player 2 B"), .help = ""},
    {KEY(buttons, p2_start), &TYPE_BINDING, "KEY_2", TR_IN("a setting", "Player 2 Start"),
     .help = ""},
    {KEY(buttons, service), &TYPE_BINDING, "KEY_F2", TR_IN("a setting", "Service"),
     .help = "Opens the service menu with no PIN. Keep it behind a lock."},
    {KEY(buttons, service_credit), &TYPE_BINDING, "KEY_9", TR_IN("a setting", "Service credit"),
     .help = "Gives a credit, booked apart from paid ones. Keep it behind a lock."},
    {KEY(buttons, coin1), &TYPE_BINDING, "KEY_5", TR_IN("a setting", "Coin 1"),
     .help = "The first coin switch."},
    {KEY(buttons, coin2), &TYPE_BINDING, "KEY_6", TR_IN("a setting", "Coin 2"),
     .help = "The second coin switch."},
    {KEY(buttons, coin3), &TYPE_BINDING, "KEY_7", TR_IN("a setting", "Coin 3"),
     .help = "More payment inputs, for coins, notes or cards."},
    {KEY(buttons, coin4), &TYPE_BINDING, "KEY_8", TR_IN("a setting", "Coin 4"), .help = ""},
    {KEY(buttons, coin5), &TYPE_BINDING, "KEY_F17", TR_IN("a setting", "Coin 5"), .help = ""},
    {KEY(buttons, coin6), &TYPE_BINDING, "KEY_F18", TR_IN("a setting", "Coin 6"), .help = ""},
    {KEY(buttons, ticket_notch), &TYPE_BINDING, "KEY_F19", TR_IN("a setting", "Ticket notch"),
     .help = "The ticket dispenser's sensor, which pulses once a ticket."},
    {KEY(buttons, sticks), &TYPE_CHOICE, "auto", TR_IN("a setting", "Sticks"),
     "How many are wired. auto counts pads, and a keyboard encoder's sticks once they are used.",
     WORDS("auto", "1", "2")},

    {KEY(audio, device), &TYPE_DEVICE, "auto", TR_IN("a setting", "Sound card"),
     .help = "An ALSA name, such as sysdefault:CARD=Headphones; none for silence."},
    {KEY(audio, volume), &TYPE_PERCENT, "80%", TR_IN("a setting", "Volume"),
     "The loudest that a player can turn it.", .max = 100, .step = 5},
    {KEY(audio, music_volume), &TYPE_PERCENT, "70%", TR_IN("a setting", "Music volume"),
     "The music's share of that volume.", .max = 100, .step = 5},
    {KEY(audio, mono), &TYPE_BOOL, "no", TR_IN("a setting", "Mono"),
     .help = "Sends the same sound to both sides, for a single speaker."},

    /* Translators: the attract loop is what an idle cabinet shows. */
    {KEY(attract, sound), &TYPE_LOOPS, "3", TR_IN("a setting", "Attract sound"),
     "Whether the attract loop is heard. A coin always chimes.", .max = 99, .step = 1},
    {KEY(attract, message), &TYPE_TEXT, "", TR_IN("a setting", "Message"),
     .help = "The venue's message, shown in the attract loop."},
    {KEY(attract, picture), &TYPE_TEXT, "", TR_IN("a setting", "Picture"),
     .help = "The path of a PNG or JPEG to show in the attract loop, before any slides."},
    {KEY(attract, logo), &TYPE_PLACE, "auto", TR_IN("a setting", "Logo"),
     .help = "The venue's logo on the title. auto is the one copied from a stick, or else logo.png "
             "or logo.jpg beside this file."},
    {KEY(attract, slides), &TYPE_PLACE, "auto", TR_IN("a setting", "Slides"),
     .help = "A folder of PNG or JPEG slides. auto is those copied from a stick, or else the "
             "folder named slides beside this file."},
    {KEY(attract, accent), &TYPE_COLOUR, "none", TR_IN("a setting", "Colour"),
     .help = "The venue's colour, for the signs and the price strip."},

    {PRICING("mode", mode), &TYPE_CHOICE, "free", TR_IN("a setting", "Mode"),
     "Whether games cost credits. If it is not set, any other key here makes it coin.",
     WORDS("free", "coin")},
    {PRICING("currency", currency), &TYPE_CURRENCY, "USD", TR_IN("a setting", "Currency"),
     .help = "How amounts are read and shown. Each has its own defaults for the price and the "
             "first two coins."},
    /* Translators: what one pulse on that input is worth. */
    {PRICING("coin1", coin[0]), &TYPE_MONEY, "0.25", TR_IN("a setting", "Coin 1 pulse"),
     .help = "What one pulse on the first slot is worth."},
    {PRICING("coin2", coin[1]), &TYPE_MONEY, "1.00", TR_IN("a setting", "Coin 2 pulse"),
     .help = "What one pulse on the second slot is worth."},
    {PRICING("coin3", coin[2]), &TYPE_MONEY, "0", TR_IN("a setting", "Coin 3 pulse"),
     .help = "The other inputs are worth nothing until they are given a value."},
    {PRICING("coin4", coin[3]), &TYPE_MONEY, "0", TR_IN("a setting", "Coin 4 pulse"), .help = ""},
    {PRICING("coin5", coin[4]), &TYPE_MONEY, "0", TR_IN("a setting", "Coin 5 pulse"), .help = ""},
    {PRICING("coin6", coin[5]), &TYPE_MONEY, "0", TR_IN("a setting", "Coin 6 pulse"), .help = ""},
    {PRICING("coin1_kind", kind[0]), &TYPE_CHOICE, "coin", TR_IN("a setting", "Coin 1 kind"),
     "Coins and notes are cash. A token buys credit, but is not takings: it was sold elsewhere.",
     KINDS},
    {PRICING("coin2_kind", kind[1]), &TYPE_CHOICE, "coin", TR_IN("a setting", "Coin 2 kind"), "",
     KINDS},
    {PRICING("coin3_kind", kind[2]), &TYPE_CHOICE, "coin", TR_IN("a setting", "Coin 3 kind"), "",
     KINDS},
    {PRICING("coin4_kind", kind[3]), &TYPE_CHOICE, "coin", TR_IN("a setting", "Coin 4 kind"), "",
     KINDS},
    {PRICING("coin5_kind", kind[4]), &TYPE_CHOICE, "coin", TR_IN("a setting", "Coin 5 kind"), "",
     KINDS},
    {PRICING("coin6_kind", kind[5]), &TYPE_CHOICE, "coin", TR_IN("a setting", "Coin 6 kind"), "",
     KINDS},
    {PRICING("price", price), &TYPE_MONEY, "0.50", TR_IN("a setting", "Price"),
     "What one credit costs.", .min = 1},
    {PRICING("bonus", bonus), &TYPE_BONUS, "none", TR_IN("a setting", "Bonus deals"),
     "Deals on what was put in since the last game began. The player gets the best mix.", .min = 1},
    {KEY(credits, max), &TYPE_NUMBER, "99", TR_IN("a setting", "Most credits"),
     "With this many, and enough for any game or match, it asks for no coins. One still counts.",
     .min = 1, .max = 9999, .step = 1},
    {KEY(credits, minutes_per_credit), &TYPE_NUMBER, "15", TR_IN("a setting", "Minutes a credit"),
     "After this long, going on costs another credit: at a break, or in about a minute. 0 is no "
     "limit.",
     .max = 600, .step = 1},
    {KEY(credits, expire_hours), &TYPE_HOURS_OR_NEVER, "never",
     TR_IN("a setting", "Hours to expiry"),
     "Credits are cleared this long after the last was bought or played, once the player has gone.",
     .max = 8760, .step = 1},
    /* Translators: the wire that blocks the coin acceptor. */
    {KEY(credits, inhibit), &TYPE_LED, "none", TR_IN("a setting", "Inhibit output"),
     .help = "A gpio-led that is lit only while the cabinet is running and wants coins."},
    {KEY(credits, pulse_min_ms), &TYPE_NUMBER, "10", TR_IN("a setting", "Shortest pulse"),
     "Milliseconds. Anything shorter is a spike, and counts for nothing.", .min = 2, .max = 100,
     .step = 1},
    {KEY(credits, pulse_max_ms), &TYPE_NUMBER, "250", TR_IN("a setting", "Longest pulse"),
     "Milliseconds. Anything longer is a jam, and is reported.", .min = 100, .max = 2000,
     .step = 10},

    {KEY(books, tax), &TYPE_RATE, "0%", TR_IN("a setting", "Tax"),
     "The tax that is included in the takings.", .max = SETTINGS_RATE_ONE,
     .step = SETTINGS_RATE_ONE / 100},
    {KEY(books, venue_share), &TYPE_RATE, "0%", TR_IN("a setting", "Venue's share"),
     "The venue's share of the takings after tax.", .max = SETTINGS_RATE_ONE,
     .step = SETTINGS_RATE_ONE / 20},
    /* Translators: the time at which a business day ends. */
    {KEY(books, day_ends), &TYPE_TIME, "04:00", TR_IN("a setting", "Day ends"),
     "When a business day ends. Before noon, that is in the morning after its date.",
     .max = 23 * 60 + 30, .step = 30},

    {KEY(outputs, meter), &TYPE_LED, "none", TR_IN("a setting", "Meter output"),
     .help = "A gpio-led that pulses a coin meter, once for each coin1 of money."},
    {KEY(outputs, start_lamp), &TYPE_LED, "none", TR_IN("a setting", "Start lamp output"),
     .help = "A gpio-led that lights the start button."},
    {KEY(outputs, ticket_motor), &TYPE_LED, "none", TR_IN("a setting", "Ticket motor output"),
     .help = "A gpio-led on the ticket dispenser's enable line."},
    {KEY(outputs, max_tickets), &TYPE_NUMBER, "25", TR_IN("a setting", "Most tickets a game"),
     "The most tickets that one game can win.", .max = 1000, .step = 5},

    {DAY("monday", 0), TR_IN("a setting", "Monday"),
     .help = "Opening hours. They may run past midnight."},
    {DAY("tuesday", 1), TR_IN("a setting", "Tuesday"), .help = ""},
    {DAY("wednesday", 2), TR_IN("a setting", "Wednesday"), .help = ""},
    {DAY("thursday", 3), TR_IN("a setting", "Thursday"), .help = ""},
    {DAY("friday", 4), TR_IN("a setting", "Friday"), .help = ""},
    {DAY("saturday", 5), TR_IN("a setting", "Saturday"), .help = ""},
    {DAY("sunday", 6), TR_IN("a setting", "Sunday"), .help = ""},

    {KEY(service, pin), &TYPE_PIN, "none", TR_IN("a setting", "PIN"),
     "Asked for after holding the screen's corners. With none, only the button opens the menu.",
     .min = 4, .max = 8},
    {KEY(service, staff_pin), &TYPE_PIN, "none", TR_IN("a setting", "Staff PIN"),
     "Opens only the faults, the volume, a few service credits and restart.", .min = 4, .max = 8},
    {KEY(service, staff_credits), &TYPE_NUMBER, "5", TR_IN("a setting", "Staff credits a day"),
     "How many service credits the staff PIN can give in a day.", .max = 99, .step = 1},
    {KEY(service, idle_seconds), &TYPE_NUMBER, "120", TR_IN("a setting", "Menu time-out"),
     "Seconds without input before the service menu closes.", .min = 10, .max = 3600, .step = 10},

    {KEY(system, timezone), &TYPE_TIME_ZONE, "none", TR_IN("a setting", "Time zone"),
     .help = "Sets the machine's time zone. With none, it stays as it is."},
    {KEY(system, wifi_name), &TYPE_WIFI_NAME, "none", TR_IN("a setting", "Wi-Fi network"),
     .help = "The Wi-Fi network to join. This and the rest apply only to the system image."},
    {KEY(system, wifi_password), &TYPE_WIFI_PASSWORD, "none", TR_IN("a setting", "Wi-Fi password"),
     .help = "Put it in quotes if it has a # or ;. The cabinet replaces it with asterisks."},
    {KEY(system, wifi_country), &TYPE_WIFI_COUNTRY, "none", TR_IN("a setting", "Wi-Fi country"),
     .help = "Where the cabinet stands, which decides the channels that it may use."},
    {KEY(system, ssh_key), &TYPE_SSH_KEY, "none", TR_IN("a setting", "SSH key"),
     .help = "A public key that may log in as root. Repeat the line for more."},

    {KEY(scores, blocked_words), &TYPE_TEXT, "", TR_IN("a setting", "Blocked words"),
     .help = "Initials to refuse besides the built-in ones, with commas between them."},
    /* Translators: whether players' initials are asked for. */
    {KEY(scores, names), &TYPE_BOOL, "yes", TR_IN("a setting", "Names"),
     .help = "Whether players are asked for initials, and initials are shown."},
    {KEY(scores, profiles), &TYPE_BOOL, "yes", TR_IN("a setting", "Profiles"),
     .help = "Whether players may keep their own progress under initials and a code."},
    {KEY(scores, shared_progress), &TYPE_BOOL, "no", TR_IN("a setting", "Shared progress"),
     .help = "Whether what one guest earns stays for the next, as suits a cabinet at home."},
    {KEY(scores, tournaments), &TYPE_BOOL, "no", TR_IN("a setting", "Tournaments"),
     .help = "Daily and weekly contests, in the games that have one. They need the clock set."},

    {KEY(link, broker), &TYPE_BROKER, "none", TR_IN("a setting", "Broker"),
     .help = "The MQTT broker on which spudcade-link meets other cabinets."},
    {KEY(link, username), &TYPE_TOPIC_LEVEL, "", TR_IN("a setting", "Login"),
     .help = "This cabinet's own login on the broker. It also names its topics."},
    {KEY(link, password_file), &TYPE_TEXT, "", TR_IN("a setting", "Password file"),
     .help = "The path of a file whose first line is the login's password."},
    {KEY(link, ca_file), &TYPE_TEXT, "", TR_IN("a setting", "Authority file"),
     .help = "The path of the certificate that signed the broker's, if it is not a public one."},
    {KEY(link, group), &TYPE_TOPIC_LEVEL, "world", TR_IN("a setting", "Group"),
     .help = "Cabinets in the same group share a World table."},

    {KEY(xrp, address), &TYPE_XRP_ADDRESS, "none", TR_IN("a setting", "Address"),
     .help = "The account that is paid. Never its secret. With none, XRP appears nowhere."},
    {KEY(xrp, server), &TYPE_XRP_SERVER, "none", TR_IN("a setting", "Server"),
     .help = "The JSON-RPC server that spudcade-link asks, and believes."},
    {KEY(xrp, network), &TYPE_CHOICE, "mainnet", TR_IN("a setting", "Network"),
     "A server that is on another network is refused.", WORDS("mainnet", "testnet", "devnet")},
    {XRP_SWITCH("tips", PRODUCT_TIP), TR_IN("a setting", "Tips"),
     .help = "A tip jar on the result screen."},
    {XRP_PRICE("tip_price", PRODUCT_TIP, "1"), TR_IN("a setting", "Tip, in XRP"),
     "The tip that is suggested.", PRICE_RANGE},
    {XRP_SWITCH("outfits", PRODUCT_OUTFIT), TR_IN("a setting", "Outfits"),
     .help = "Sells outfits."},
    {XRP_PRICE("outfit_price", PRODUCT_OUTFIT, "3"), TR_IN("a setting", "Outfit, in XRP"),
     "What an outfit costs.", PRICE_RANGE},
    {XRP_SWITCH("card_backs", PRODUCT_CARD_BACK), TR_IN("a setting", "Card backs"),
     .help = "Sells card backs."},
    {XRP_PRICE("card_back_price", PRODUCT_CARD_BACK, "2"), TR_IN("a setting", "Card back, in XRP"),
     "What a card back costs.", PRICE_RANGE},
    {XRP_SWITCH("borders", PRODUCT_BORDER), TR_IN("a setting", "Borders"),
     .help = "Sells animated card borders."},
    {XRP_PRICE("border_price", PRODUCT_BORDER, "10"), TR_IN("a setting", "Border, in XRP"),
     "What a border costs.", PRICE_RANGE},
    {XRP_SWITCH("packs", PRODUCT_PACK), TR_IN("a setting", "Random packs"),
     .help = "Sells random packs of card art. Gambling and children's laws may apply."},
    {XRP_PRICE("pack_price", PRODUCT_PACK, "5"), TR_IN("a setting", "Pack, in XRP"),
     "What a pack of three costs.", PRICE_RANGE},
    {XRP_SWITCH("season_pass", PRODUCT_PASS), TR_IN("a setting", "Season pass"),
     .help = "Sells a pass with the season's looks."},
    {XRP_PRICE("season_pass_price", PRODUCT_PASS, "50"), TR_IN("a setting", "Pass, in XRP"),
     "What a pass costs.", PRICE_RANGE},
    {XRP_SWITCH("paid_tournaments", PRODUCT_ENTRY), TR_IN("a setting", "Paid tournaments"),
     .help = "Entries cost XRP and winners share the pool. Gambling laws may apply."},
    {XRP_PRICE("entry_price", PRODUCT_ENTRY, "1"), TR_IN("a setting", "Entry, in XRP"),
     "What an entry costs.", PRICE_RANGE},
    {KEY(xrp, skins), &TYPE_BOOL, "no", TR_IN("a setting", "NFT skins"),
     .help = "Unlocks skins for players who hold the issuer's tokens."},
    {KEY(xrp, issuer), &TYPE_XRP_ADDRESS, "none", TR_IN("a setting", "Issuer"),
     .help = "The account that mints the skins, if it is not the one that is paid."},
    {KEY(xrp, taxon), &TYPE_NUMBER, "1", TR_IN("a setting", "Taxon"),
     "The taxon of the first skin. The others follow it.", .min = 1, .max = 2000000000, .step = 1},
    {XRP_PRICE("proof_price", PRODUCT_PROOF, "0.01"), TR_IN("a setting", "Proof, in XRP"),
     "The payment with which a player proves an address.", PRICE_RANGE},
    {XRP_SWITCH("level_tips", PRODUCT_LEVEL_TIP), TR_IN("a setting", "Level tips"),
     .help = "A tip jar on players' levels. You pass the tips on to their authors."},
    {XRP_PRICE("level_tip_price", PRODUCT_LEVEL_TIP, "1"), TR_IN("a setting", "Level tip, in XRP"),
     "The tip that is suggested.", PRICE_RANGE},
    {KEY(xrp, level_share), &TYPE_XRP_AMOUNT, "0", TR_IN("a setting", "Author's share, in XRP"),
     "What you owe a level's author each time that somebody else plays it.", .max = MOST_DROPS},
};

static const SettingSpec GAME_SPECS[] = {
    {GAME_KEY(credits), &TYPE_NUMBER, "1", TR_IN("a setting", "Credits a play"),
     "What a play costs in coin mode. 0 makes this game free.", .max = 20, .step = 1},
    {GAME_KEY(editor), &TYPE_BOOL, "yes", TR_IN("a setting", "Level editor"),
     .help = "Whether signed-in players may use the game's level editor. It needs profiles."},
    {GAME_KEY(points_per_ticket), &TYPE_NUMBER, "0", TR_IN("a setting", "Points a ticket"),
     "A paid game wins a ticket for each this many points. 0 is no tickets.", .max = 1000000,
     .step = 100},
};

static const SettingSpec SCHEDULE_SPECS[] = {
    {SCHEDULE_KEY(days), &TYPE_DAYS, "none", TR_IN("a setting", "Days"),
     .help = "The days on which it applies. A schedule needs these, or dates, or both."},
    {SCHEDULE_KEY(dates), &TYPE_DATES, "none", TR_IN("a setting", "Dates"),
     .help = "The dates on which it applies."},
    {SCHEDULE_KEY(hours), &TYPE_HOURS, "always", TR_IN("a setting", "Hours"),
     .help = "When it applies on those days. It may run past midnight."},
    {SCHEDULE_KEY(title), &TYPE_TEXT, "", TR_IN("a setting", "Title"),
     .help = "What the title screen calls a deal, if not by the section's name."},
    {SCHEDULE_KEY(mode), &TYPE_CHOICE, SETTING_USUAL, TR_IN("a setting", "Mode"),
     "In place of [credits] mode.", WORDS("free", "coin"), OVERRIDES(mode),
     .usual = offsetof(Settings, credits.pricing.mode)},
    {SCHEDULE_KEY(price), &TYPE_MONEY, SETTING_USUAL, TR_IN("a setting", "Price"),
     "In place of [credits] price.", .min = 1, OVERRIDES(price),
     .usual = offsetof(Settings, credits.pricing.price)},
    {SCHEDULE_KEY(bonus), &TYPE_BONUS, SETTING_USUAL, TR_IN("a setting", "Bonus deals"),
     "In place of [credits] bonus.", .min = 1, OVERRIDES(bonus)},
    {SCHEDULE_KEY(volume), &TYPE_PERCENT, SETTING_USUAL, TR_IN("a setting", "Volume"),
     "In place of [audio] volume.", .max = 100, .step = 5, OVERRIDES(volume),
     .usual = offsetof(Settings, audio.volume)},
    {SCHEDULE_KEY(attract_sound), &TYPE_LOOPS, SETTING_USUAL, TR_IN("a setting", "Attract sound"),
     "In place of [attract] sound.", .max = 99, .step = 1, OVERRIDES(attract_sound),
     .usual = offsetof(Settings, attract.sound)},
    {SCHEDULE_KEY(closed), &TYPE_BOOL, SETTING_USUAL, TR_IN("a setting", "Closed"),
     "Closes the cabinet, or opens it, whatever [hours] says.", OVERRIDES(closed)},
};

_Static_assert(COUNT_OF(SPECS) + SETTINGS_MAX_GAMES * COUNT_OF(GAME_SPECS) +
                       SETTINGS_MAX_SCHEDULES * COUNT_OF(SCHEDULE_SPECS) <=
                   SETTINGS_MAX,
               "raise SETTINGS_MAX");

static int first_of_schedules(const ConfigSchema *schema)
{
    return COUNT_OF(SPECS) + schema->game_count * COUNT_OF(GAME_SPECS);
}

int setting_count(const ConfigSchema *schema)
{
    return first_of_schedules(schema) + schema->schedule_count * COUNT_OF(SCHEDULE_SPECS);
}

int setting_schedule(const ConfigSchema *schema, int index)
{
    index -= first_of_schedules(schema);
    return index < 0 ? -1 : index / COUNT_OF(SCHEDULE_SPECS);
}

const SettingSpec *setting_spec(const ConfigSchema *schema, int index)
{
    if (index < COUNT_OF(SPECS))
        return &SPECS[index];
    if (setting_schedule(schema, index) >= 0)
        return &SCHEDULE_SPECS[(index - first_of_schedules(schema)) % COUNT_OF(SCHEDULE_SPECS)];
    return &GAME_SPECS[(index - COUNT_OF(SPECS)) % COUNT_OF(GAME_SPECS)];
}

bool setting_begins_section(const ConfigSchema *schema, int index)
{
    const SettingSpec *spec = setting_spec(schema, index);
    return index == 0 || spec == GAME_SPECS || spec == SCHEDULE_SPECS ||
           (spec->section != spec[-1].section && !string_equal(spec->section, spec[-1].section));
}

/* A load names each setting many times, and printf would take most of its time. */
static char *append(char *at, const char *last, const char *text)
{
    while (*text && at < last)
        *at++ = *text++;
    return at;
}

Setting setting_at(const ConfigSchema *schema, int index)
{
    Setting setting = {.spec = setting_spec(schema, index)};
    const char *owner = NULL;
    if (setting_schedule(schema, index) >= 0) {
        setting.schedule = setting_schedule(schema, index);
        owner = schema->schedules[setting.schedule];
    } else if (index >= COUNT_OF(SPECS)) {
        setting.game = (index - COUNT_OF(SPECS)) / COUNT_OF(GAME_SPECS);
        owner = schema->game_ids[setting.game];
    }
    const char *last = setting.name + sizeof setting.name - 1;
    char *end = append(setting.name, last, setting.spec->section);
    if (owner)
        end = append(append(end, last, "."), last, owner);
    memcpy(setting.section, setting.name, sizeof setting.section);
    append(append(end, last, "."), last, setting.spec->key);
    return setting;
}

int setting_find(const ConfigSchema *schema, const char *name)
{
    const char *dot = strrchr(name, '.');
    if (!dot)
        return -1;
    int section = tolower((unsigned char)name[0]), key = tolower((unsigned char)dot[1]);
    for (int i = 0, count = setting_count(schema); i < count; i++) {
        const SettingSpec *spec = setting_spec(schema, i);
        if (*spec->section == section && *spec->key == key && strcasecmp(spec->key, dot + 1) == 0 &&
            strcasecmp(setting_at(schema, i).name, name) == 0)
            return i;
    }
    return -1;
}
