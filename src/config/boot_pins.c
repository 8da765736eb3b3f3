#include "config/boot_pins.h"

#include <fnmatch.h>
#include <string.h>

#include "base/memory.h"

enum { HEADER_PINS = 28, MOST_MOVABLE = 2 };

typedef uint32_t Pins;

#define PINS(first, last) ((Pins)((2u << (last)) - (1u << (first))))

/* These are switched by a parameter of the board's own device tree, or by a setting. */
typedef struct {
    const char *name;
    Pins pins;
} Interface;

static const Interface INTERFACES[] = {
    {"i2c_arm", PINS(2, 3)}, {"i2c", PINS(2, 3)},     {"i2c1", PINS(2, 3)},
    {"i2c_vc", PINS(0, 1)},  {"i2c0", PINS(0, 1)},    {"spi", PINS(7, 11)},
    {"i2s", PINS(18, 21)},   {"uart0", PINS(14, 15)}, {"enable_uart", PINS(14, 15)},
};

typedef struct {
    const char *pattern;
    Pins fixed;
    struct {
        const char *parameter;
        int usual;
    } movable[MOST_MOVABLE];
} Overlay;

static const Overlay OVERLAYS[] = {
    {"*hyperpixel*", .fixed = PINS(0, 27)},
    {"gpio-key", .movable = {{"gpio", 3}}},
    {"gpio-led", .movable = {{"gpio", 19}}},
    {"gpio-shutdown", .movable = {{"gpio_pin", 3}}},
    {"gpio-poweroff", .movable = {{"gpiopin", 26}}},
    {"gpio-fan", .movable = {{"gpiopin", 12}}},
    {"gpio-ir*", .movable = {{"gpio_pin", 18}}},
    {"w1-gpio*", .movable = {{"gpiopin", 4}}},
    {"dht11", .movable = {{"gpiopin", 4}}},
    {"pps-gpio", .movable = {{"gpiopin", 18}}},
    {"pwm", .movable = {{"pin", 18}}},
    {"pwm-2chan", .movable = {{"pin", 18}, {"pin2", 19}}},
    {"i2c-gpio", .movable = {{"i2c_gpio_sda", 23}, {"i2c_gpio_scl", 24}}},
    {"i2c-rtc-gpio", .movable = {{"i2c_gpio_sda", 23}, {"i2c_gpio_scl", 24}}},
    {"spi0-1cs", PINS(9, 11), {{"cs0_pin", 8}}},
    {"spi0-2cs", PINS(9, 11), {{"cs0_pin", 8}, {"cs1_pin", 7}}},
    {"spi1-1cs", PINS(19, 21), {{"cs0_pin", 18}}},
    {"spi1-[23]cs", PINS(19, 21), {{"cs0_pin", 18}, {"cs1_pin", 17}}},
    {"hifiberry-*", .fixed = PINS(18, 21)},
    {"iqaudio-*", .fixed = PINS(18, 21)},
    {"max98357a", .fixed = PINS(18, 21)},
};

/* What each line takes, by its index. */
typedef struct {
    const Overlay *overlay;
    int movable[MOST_MOVABLE];
    Pins interfaces;
} Use;

/* One of a line's parts between commas: "name" or "name=value". */
typedef struct {
    Label name, value;
    const char *start, *end;
} Parameter;

static bool next_parameter(const char **text, Parameter *parameter)
{
    const char *start = *text + strspn(*text, ",: \t");
    int name = (int)strcspn(start, ",:= \t"), whole = (int)strcspn(start, ", \t");
    bool has_value = start[name] == '=';
    *text = start + (has_value ? whole : name);
    *parameter = (Parameter){label_format("%.*s", name, start), {"on"}, start, *text};
    if (has_value)
        parameter->value = label_format("%.*s", whole - name - 1, start + name + 1);
    return *text > start && *start != '#';
}

static const char *parameters_of(const BootLine *line)
{
    const char *rest = boot_line_after(line, "dtoverlay=");
    if (rest)
        return rest + strcspn(rest, ",:");
    if (boot_line_after(line, "enable_uart="))
        return line->text.text;
    rest = boot_line_after(line, "dtparam=");
    return rest ? rest : "";
}

static const Interface *interface_of(const Parameter *parameter)
{
    for (int i = 0; i < COUNT_OF(INTERFACES); i++) {
        if (string_equal(parameter->name.text, INTERFACES[i].name))
            return &INTERFACES[i];
    }
    return NULL;
}

static bool is_on(const Parameter *parameter)
{
    return fnmatch("@(on|true|y|yes|okay|[1-9]*)", parameter->value.text, FNM_EXTMATCH) == 0;
}

static void load_overlay(Use *use, const char *rest)
{
    Label name = label_format("%.*s", (int)strcspn(rest, ",: \t"), rest);
    for (int i = 0; i < COUNT_OF(OVERLAYS) && !use->overlay; i++) {
        if (fnmatch(OVERLAYS[i].pattern, name.text, 0) == 0)
            use->overlay = &OVERLAYS[i];
    }
    for (int i = 0; use->overlay && i < MOST_MOVABLE; i++)
        use->movable[i] = use->overlay->movable[i].parameter ? use->overlay->movable[i].usual : -1;
}

static void move_pin(Use *use, const Parameter *parameter)
{
    for (int i = 0; use->overlay && i < MOST_MOVABLE; i++) {
        const char *name = use->overlay->movable[i].parameter;
        int64_t pin;
        if (name && string_equal(parameter->name.text, name))
            use->movable[i] =
                string_to_int(parameter->value.text, 0, HEADER_PINS - 1, &pin) ? (int)pin : -1;
    }
}

static Pins overlay_pins(const Use *use)
{
    Pins pins = use->overlay ? use->overlay->fixed : 0;
    for (int i = 0; use->overlay && i < MOST_MOVABLE; i++)
        pins |= use->movable[i] < 0 ? 0 : 1u << use->movable[i];
    return pins;
}

static void switch_interface(const BootConfig *config, Use *uses, int index, Pins pins, bool on)
{
    int filter = config->lines[index].filter;
    for (int i = 0; i <= index && !on; i++) {
        if (filter == 0 || filter == config->lines[i].filter)
            uses[i].interfaces &= ~pins;
    }
    uses[index].interfaces |= on ? pins : 0;
}

/* A dtparam line goes on with the parameters of the overlay before it. */
static void find_uses(const BootConfig *config, Use *uses)
{
    Use *loading = NULL;
    for (int i = 0; i < config->line_count; i++) {
        const BootLine *line = &config->lines[i];
        if (line->why_changed)
            continue;
        const char *overlay = boot_line_after(line, "dtoverlay=");
        if (overlay) {
            loading = &uses[i];
            load_overlay(loading, overlay);
        }
        const char *text = parameters_of(line);
        for (Parameter parameter; next_parameter(&text, &parameter);) {
            const Interface *interface = interface_of(&parameter);
            if (interface && !overlay)
                switch_interface(config, uses, i, interface->pins, is_on(&parameter));
            else if (loading)
                move_pin(loading, &parameter);
        }
    }
}

/* Leaves the line's other parameters as they are. */
static void turn_off_interfaces(BootLine *line, Use *use, Pins needed)
{
    const char *text = parameters_of(line), *copied = line->text.text;
    const char *off = boot_line_after(line, "dtparam=") ? "off" : "0";
    Label changed = {""};
    for (Parameter parameter; next_parameter(&text, &parameter);) {
        const Interface *interface = interface_of(&parameter);
        if (!interface || !(interface->pins & needed))
            continue;
        changed = label_format("%s%.*s%s=%s", changed.text, (int)(parameter.start - copied), copied,
                               interface->name, off);
        copied = parameter.end;
        use->interfaces &= ~interface->pins;
    }
    line->changed = label_format("%s%s", changed.text, copied);
    line->why_changed = "turned off, since the presets need those pins";
}

/* Sound cards and the like share a bus with the line that turns it on. */
static bool needs_pins_alone(const BootLine *line)
{
    return line->wanted || boot_line_after(line, "dtoverlay=gpio-key") ||
           boot_line_after(line, "dtoverlay=gpio-led");
}

static bool may_clash(const BootLine *a, const BootLine *b)
{
    return (a->filter == 0 || b->filter == 0 || a->filter == b->filter) &&
           (needs_pins_alone(a) || needs_pins_alone(b)) &&
           !string_equal(a->text.text, b->text.text);
}

/* Lines for the block come last, so `first` is in a file if either is. */
static bool refuse(const BootLine *first, const BootLine *second, Pins shared, Error *error)
{
    int pin = __builtin_ctz(shared);
    if (!first->file)
        return error_set(error,
                         "the board and the controls both need GPIO %d, for '%s' and '%s'; choose "
                         "controls that use USB",
                         pin, first->text.text, second->text.text);
    return error_at(error, first->file->path.text, first->number,
                    "GPIO %d has two uses, '%s' and '%s'%s; give one a free pin, or remove it", pin,
                    first->text.text, second->text.text,
                    second->file ? "" : ", which the presets need");
}

static bool settle(BootConfig *config, Use *uses, Error *error)
{
    Pins needed = 0;
    for (int i = 0; i < config->line_count; i++)
        needed |= config->lines[i].wanted ? overlay_pins(&uses[i]) : 0;
    for (int i = 0; i < config->line_count; i++) {
        if (uses[i].interfaces & needed)
            turn_off_interfaces(&config->lines[i], &uses[i], needed);
    }
    for (int a = 0; a < config->line_count; a++) {
        Pins pins = overlay_pins(&uses[a]) | uses[a].interfaces;
        for (int b = a + 1; pins && b < config->line_count; b++) {
            Pins shared = pins & (overlay_pins(&uses[b]) | uses[b].interfaces);
            if (shared && may_clash(&config->lines[a], &config->lines[b]))
                return refuse(&config->lines[a], &config->lines[b], shared, error);
        }
    }
    return true;
}

bool boot_pins_settle(BootConfig *config, Error *error)
{
    Use *uses = memory_zeroed((size_t)config->line_count * sizeof *uses);
    find_uses(config, uses);
    bool settled = settle(config, uses, error);
    free(uses);
    return settled;
}
