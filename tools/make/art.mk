# Bakes assets/<owner>/art/<atlas>/*.svg into $(DATA)/<owner>/art/<atlas>.atlas, and names the
# sprites in $(BUILD)/gen/art/<owner>.h.

# The baker runs during the build, so it is compiled for this machine even in a cross build.
HOST_CC ?= cc
HOST_PKG_CONFIG ?= env -u PKG_CONFIG_SYSROOT_DIR -u PKG_CONFIG_LIBDIR pkg-config
# Renderings, named by their content. Several checkouts may share one.
ART_CACHE ?= $(BUILD)/art-cache
FONT_DIR ?= /usr/share/fonts

BAKE := $(BUILD)/tools/bake
BAKE_SOURCES := $(sort $(wildcard tools/bake/*.c)) \
	$(patsubst %,src/gfx/%.c,atlas cutout image image_png) \
	$(patsubst %,src/base/%.c,common durable error files hash log memory strings)

$(BAKE): $(BAKE_SOURCES) $(wildcard tools/bake/*.h) $(patsubst %,src/gfx/%.h,atlas box cutout digest image silhouette)
	$(Q)mkdir -p $(@D)
	$(Q)$(HOST_CC) -std=c11 -O2 -Wall -Wextra -D_GNU_SOURCE -Isrc $(BAKE_SOURCES) -o $@ \
		-s -ffunction-sections -fdata-sections -Wl,--gc-sections,--build-id=none \
		$$($(HOST_PKG_CONFIG) --cflags --libs pixman-1 libpng libzstd libutf8proc) -lm -pthread

# $(call atlas_rule,OUTPUT,FOLDER). The folder's own time changes when a picture is removed.
define atlas_rule
$(1): $(sort $(wildcard $(2)/*.svg)) $(2) $(BAKE)
	$$(Q)mkdir -p $$(@D) $$(ART_CACHE)
	$$(Q)$(BAKE) atlas $$@ $$(ART_CACHE) $$(filter %.svg,$$^)
endef

# $(call ids_rule,HEADER,SVGS). A list that is rewritten only when the names change spares every
# view from being compiled again when a picture is merely edited.
define ids_rule
$(shell mkdir -p $(dir $(1)); echo $(2) | cmp -s - $(1).list || echo $(2) >$(1).list)
$(1): $(1).list | $(BAKE)
	$$(Q)$(BAKE) ids $$@ $$$$(cat $$<)
endef

ART_SOURCES := $(sort $(wildcard assets/*/art/*/*.svg))
ART_FOLDERS := $(patsubst %/,%,$(sort $(dir $(ART_SOURCES))))
ART_OWNERS := $(patsubst assets/%/,%,$(filter %/,$(wildcard assets/*/)))
ART_HEADERS := $(ART_OWNERS:%=$(BUILD)/gen/art/%.h) $(BUILD)/gen/art/atlases.h

$(foreach folder,$(ART_FOLDERS),$(eval $(call atlas_rule,$(folder:assets/%=$(DATA)/%.atlas),$(folder))))
$(foreach owner,$(ART_OWNERS),$(eval \
	$(call ids_rule,$(BUILD)/gen/art/$(owner).h,$(filter assets/$(owner)/%,$(ART_SOURCES)))))

# So that the cabinet can tell at its start that a file is missing.
ATLAS_LIST := $(BUILD)/gen/art/atlases.h.list
$(shell echo $(ART_FOLDERS) | cmp -s - $(ATLAS_LIST) || echo $(ART_FOLDERS) >$(ATLAS_LIST))
$(BUILD)/gen/art/atlases.h: $(ATLAS_LIST)
	$(Q)echo '#define ART_ATLAS_FILES $(ART_FOLDERS:assets/%="%.atlas",)' >$@

FONT_FILES := $(addprefix $(DATA)/fonts/,Dosis-ExtraBold.otf CabinSketch-Bold.ttf \
	Comfortaa-Bold.ttf Lemonada-SemiBold.otf MTLmr3m.ttf)

$(FONT_FILES):
	$(Q)font=$$(find $(FONT_DIR) -name $(@F) | head -n 1); \
	test -n "$$font" || { echo "$(@F): not under $(FONT_DIR); install it or set FONT_DIR" >&2; exit 1; }; \
	install -D -m 644 "$$font" $@

ART_FILES := $(ART_FOLDERS:assets/%=$(DATA)/%.atlas) $(FONT_FILES)

.PHONY: art
art: $(ART_HEADERS) $(ART_FILES) ## Bake the art
