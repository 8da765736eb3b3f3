# Pictures of every screen. G picks scenes by name, SIZES panels, and LANGUAGES languages by their
# codes, or `pseudo`.

SIZES ?= 800x480 480x800 1024x600 720x1280 1920x1080 1080x1920 720x720 1920x480
LANGUAGES ?= en

.PHONY: gallery poster

gallery: ## Picture every screen at every test size, in build/gallery (G=cabinet SIZES=800x480 LANGUAGES=de)
	$(Q)tools/install-packages build gallery
	$(Q)$(MAKE) -j$(JOBS) all $(if $(filter pseudo,$(LANGUAGES)),pseudo-language)
	$(Q)SPUDCADE=$(abspath $(BUILD)/spudcade) python3 tests/scripts/gallery.py $(BUILD)/gallery \
		--sizes $(SIZES) --languages $(LANGUAGES) --scenes $(G)

poster: ## Film docs/spudcade.gif, the README's picture
	$(Q)tools/install-packages build gallery
	$(Q)$(MAKE) -j$(JOBS) all
	$(Q)python3 tools/make_poster.py $(BUILD)/spudcade docs/spudcade.gif
