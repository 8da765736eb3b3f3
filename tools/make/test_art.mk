# Plain shapes with known colours, for the graphics suites. They are baked beside the real data.

SAMPLE_ART := tests/fixtures/sample/art
SAMPLE_HEADER := $(BUILD)/gen/art/sample.h
SAMPLE_DATA := $(dir $(DATA))test-data/sample/art
SAMPLE_ATLASES := shapes backdrop

$(eval $(call ids_rule,$(SAMPLE_HEADER),$(sort $(wildcard $(SAMPLE_ART)/*/*.svg))))
$(foreach atlas,$(SAMPLE_ATLASES),$(eval \
	$(call atlas_rule,$(SAMPLE_DATA)/$(atlas).atlas,$(SAMPLE_ART)/$(atlas))))

$(patsubst %.c,$(TEST_BUILD)/%.o,$(wildcard tests/gfx/*.c)) lint-cppcheck: | $(SAMPLE_HEADER)
$(filter $(TEST_BUILD)/tests/gfx/%,$(CHOSEN_SUITES)): $(SAMPLE_ATLASES:%=$(SAMPLE_DATA)/%.atlas)
