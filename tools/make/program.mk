# The program and its run-time data. Each flavour of the code has its own folder of objects.

LIBRARIES := sdl2 pixman-1 libinput libudev libevdev alsa libsystemd libdrm inih sqlite3 \
	freetype2 harfbuzz fribidi libunibreak fontconfig \
	libpng libjpeg libexif libzstd libqrencode jansson nettle libutf8proc
# Silent, because `make run` reads this file before it has installed the libraries.
LIBRARY_CFLAGS := $(patsubst -I%,-isystem %,$(filter-out -DUTF8PROC_EXPORTS, \
	$(shell $(PKG_CONFIG) --cflags $(LIBRARIES) 2>/dev/null)))
LIBRARY_LIBS := $(shell $(PKG_CONFIG) --libs $(LIBRARIES) 2>/dev/null) -lm -pthread

PROJECT_CPPFLAGS := -Isrc -I$(BUILD)/gen -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 $(LIBRARY_CFLAGS)
# In strict C11 GCC fuses no multiply and add, so every processor rounds alike.
PROJECT_CFLAGS := -std=c11 -Wall -Wextra -Wshadow -Wvla -Wformat-security -Wmissing-prototypes \
	$(if $(WERROR),-Werror) -pthread -ffunction-sections -fdata-sections
MACHINE := $(shell $(CC) -dumpmachine 2>/dev/null)
# Makes any floating point in a rules/ folder a compile error, where the compiler can.
INTEGERS_ONLY := $(if $(filter x86_64-% aarch64-%,$(MACHINE)),-mgeneral-regs-only)

# Vectors beyond what Debian promises go only into files that run once the processor is known to
# have them: see raster_best() and main().
PAINTER_LOOPS := src/gfx/cpu/raster_tuned.c
MIXER_LOOPS := $(patsubst %,src/audio/%.c,filter limiter mixer oscillator room voice)
NEON_SOURCES := $(PAINTER_LOOPS) $(MIXER_LOOPS) src/gfx/inker.c
NEON := -march=armv7-a -mfpu=neon
# ARMv7's NEON flushes denormals, which no 16-bit sample can show, so GCC keeps floats out of it
# without the first of these. The rest take back its other liberties.
NEON_FLOATS := -funsafe-math-optimizations -fno-associative-math -fno-reciprocal-math \
	-fsigned-zeros -ftrapping-math -fno-builtin-tan
vectors_for = $(if $(filter $(PAINTER_LOOPS),$(1)),$(if $(filter x86_64-%,$(MACHINE)),-mavx2)) \
	$(if $(filter arm%,$(MACHINE)),$(if $(filter $(NEON_SOURCES),$(1)),$(NEON)) \
		$(if $(filter $(MIXER_LOOPS),$(1)),$(NEON_FLOATS)))

COMPILE = $(CC) $(PROJECT_CPPFLAGS) $(CPPFLAGS) $(PROJECT_CFLAGS) $(CFLAGS) -MMD -MP \
	$(if $(findstring /rules/,$(filter src/%,$<)),$(INTEGERS_ONLY)) $(call vectors_for,$<)
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -Wl,--as-needed,--gc-sections

SOURCES := $(sort $(shell find src -name '*.c' ! -name main.c ! -path 'src/link/*'))

# $(call flavour,FOLDER,FLAGS): rules for FOLDER/**.o, FOLDER/libspudcade.a and FOLDER/spudcade.
define flavour
$(1)/%.o: %.c | $$(ART_HEADERS) $$(BUILD)/gen/version.h $$(BUILD)/gen/shipped_languages.h
	$$(Q)mkdir -p $$(@D)
	$$(Q)$$(COMPILE) $(2) -c $$< -o $$@

$(1)/libspudcade.a: $$(SOURCES:%.c=$(1)/%.o)
	$$(Q)rm -f $$@ && $$(AR) rcsT $$@ $$^

$(1)/spudcade: $(1)/src/cli/main.o $(1)/libspudcade.a
	$$(Q)$$(LINK) $(2) $$^ $$(LIBRARY_LIBS) -o $$@

-include $$(shell find $(1) -type f -name '*.d' 2>/dev/null)
endef

$(eval $(call flavour,$(BUILD)/obj,))

$(BUILD)/spudcade: $(BUILD)/obj/spudcade
	$(Q)cp -f $< $@

$(BUILD)/gen/version.h: Makefile
	$(Q)mkdir -p $(@D)
	$(Q)echo '#define SPUDCADE_VERSION "$(VERSION)"' >$@

# Levels, music and presets are used as they are written; only art is baked.
TEXT_ASSETS := $(shell find assets -type f ! -path 'assets/*/art/*' 2>/dev/null)
PRESETS := $(shell find board-config -type f ! -path 'board-config/image/*' 2>/dev/null)
TEXT_FILES := $(TEXT_ASSETS:assets/%=$(DATA)/%) $(PRESETS:%=$(DATA)/%)

$(TEXT_ASSETS:assets/%=$(DATA)/%): $(DATA)/%: assets/%
	$(Q)install -D -m 644 $< $@

$(PRESETS:%=$(DATA)/%): $(DATA)/%: %
	$(Q)install -D -m 644 $< $@

# A level or tune that was renamed must not live on under its old name.
STALE_FILES = $(filter-out $(TEXT_FILES),$(shell find $(DATA) -type f \
	\( -path '*/levels/*' -o -path '*/sound/*' -o -path '*/board-config/*' \) 2>/dev/null))

.PHONY: data
data: $(TEXT_FILES) $(ART_FILES)
	$(Q)rm -f $(STALE_FILES)
