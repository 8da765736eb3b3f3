# libFuzzer on every reader of outside data. What it learns stays in build/fuzz/corpus, and a
# finding is left as build/fuzz/<reader>-crash-*, to be given to that reader's program.

READERS ?= settings level music script replay save translation
FUZZ_SECONDS ?= 600
FUZZ := $(BUILD)/fuzz
FUZZ_SANITIZE := -O1 -fsanitize=address,undefined -fno-sanitize-recover=all

$(eval $(call flavour,$(FUZZ),$(FUZZ_SANITIZE) -fsanitize=fuzzer-no-link -Itests))
# Only the objects and programs: the art that they wait for is baked by the usual compiler.
$(FUZZ)/%.o $(FUZZ)/fuzz_% $(FUZZ)/write_seeds: private CC := clang

FUZZ_SEEDS_settings = tests/fuzz/seeds $(wildcard board-config/*/)
FUZZ_SEEDS_level = $(wildcard assets/*/levels)
FUZZ_SEEDS_music = $(wildcard assets/*/sound)
FUZZ_SEEDS_script = tests/fuzz/seeds
FUZZ_SEEDS_translation = tests/fuzz/seeds

$(FUZZ)/fuzz_%: $(FUZZ)/tests/fuzz/fuzz_%.o $(FUZZ)/tests/fuzz/fuzz.o $(FUZZ)/libspudcade.a
	$(Q)$(LINK) $(FUZZ_SANITIZE) -fsanitize=fuzzer -Wl,--whole-archive $^ -Wl,--no-whole-archive \
		$(LIBRARY_LIBS) -o $@

$(FUZZ)/write_seeds: $(FUZZ)/tests/fuzz/write_seeds.o $(FUZZ)/tests/fuzz/fuzz.o $(FUZZ)/libspudcade.a
	$(Q)$(LINK) $(FUZZ_SANITIZE) -fsanitize=fuzzer-no-link -Wl,--whole-archive $^ \
		-Wl,--no-whole-archive $(LIBRARY_LIBS) -o $@

.PHONY: fuzz fuzz-seeds $(READERS:%=fuzz-%)

fuzz: ## Fuzz each reader for ten minutes (READERS=save FUZZ_SECONDS=30 for less)
	$(Q)tools/install-packages build fuzz
	$(Q)$(MAKE) $(READERS:%=fuzz-%)

fuzz-seeds: $(FUZZ)/write_seeds data
	$(Q)mkdir -p $(FUZZ)/corpus/save $(FUZZ)/corpus/replay
	$(Q)SPUDCADE_DATA_DIR=$(DATA) $< $(FUZZ)/corpus/save $(FUZZ)/corpus/replay

$(READERS:%=fuzz-%): fuzz-%: $(FUZZ)/fuzz_% fuzz-seeds
	$(Q)mkdir -p $(FUZZ)/corpus/$*
	$(Q)SPUDCADE_DATA_DIR=$(DATA) $< -max_total_time=$(FUZZ_SECONDS) -timeout=60 \
		-artifact_prefix=$(FUZZ)/$*- $(FUZZ)/corpus/$* $(FUZZ_SEEDS_$*) >$(FUZZ)/$*.log 2>&1 \
		|| { tail -n 60 $(FUZZ)/$*.log; false; }
	$(Q)echo "$*: no finding. $$(tail -n 1 $(FUZZ)/$*.log)"
