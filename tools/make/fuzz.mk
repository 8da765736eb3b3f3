# libFuzzer on each reader of outside data that tests/fuzz/readers.ini lists.

FUZZ := $(BUILD)/fuzz
FUZZ_RUNS ?= 1000000
# Tracing comparisons would make it several times slower. Dictionaries do that job.
FUZZ_SANITIZE := -O2 -fsanitize=address,undefined -fno-sanitize-recover=all \
	-fsanitize-coverage=inline-8bit-counters,pc-table -Wno-missing-field-initializers

$(eval $(call flavour,$(FUZZ)/asan,$(FUZZ_SANITIZE) -Itests))
$(eval $(call flavour,$(FUZZ)/lines,-O0 --coverage -Itests))
# Only the objects and the program: the art that they wait for is baked by the usual compiler.
$(FUZZ)/asan/%.o $(FUZZ)/fuzzer: private CC := clang

FUZZ_HARNESSES := $(filter-out %/counter.c %/write_seeds.c,$(wildcard tests/fuzz/*.c))
FUZZ_COUNTED := $(sort $(wildcard $(shell grep -o 'src/[^ ]*' tests/fuzz/readers.ini)))
FUZZ_COMPANION := $(filter-out $(FUZZ_COUNTED),$(wildcard src/link/*/*.c))
FUZZ_MOCKED = $(shell grep -ohP '^MOCK.\K\w+' $(FUZZ_HARNESSES))
FUZZ_LIBS = $(LIBRARY_LIBS) $(COMPANION_LIBS) $(FUZZ_MOCKED:%=-Xlinker --wrap=%)

$(FUZZ)/fuzzer: $(patsubst %.c,$(FUZZ)/asan/%.o,$(FUZZ_HARNESSES) $(wildcard src/link/*/*.c)) \
		$(FUZZ)/asan/libspudcade.a
	$(Q)$(LINK) -fsanitize=fuzzer,address,undefined $^ $(FUZZ_LIBS) -o $@

$(FUZZ)/counter: $(patsubst %.c,$(FUZZ)/lines/%.o,tests/fuzz/counter.c $(FUZZ_HARNESSES) $(FUZZ_COUNTED)) \
		$(FUZZ_COMPANION:%.c=$(BUILD)/obj/%.o) $(BUILD)/obj/libspudcade.a
	$(Q)$(LINK) --coverage $^ $(FUZZ_LIBS) -o $@

$(FUZZ)/write_seeds: $(FUZZ)/lines/tests/fuzz/write_seeds.o $(FUZZ)/lines/tests/fuzz/fuzz.o \
		$(BUILD)/obj/libspudcade.a
	$(Q)$(LINK) --coverage $^ $(LIBRARY_LIBS) -o $@

.PHONY: fuzz fuzzers

fuzzers: $(FUZZ)/fuzzer $(FUZZ)/counter $(FUZZ)/write_seeds data

fuzz: ## Give each reader a million inputs, and count the lines reached (READERS=save FUZZ_RUNS=1000)
	$(Q)tools/install-packages build fuzz
	$(Q)$(MAKE) -j$(JOBS) fuzzers
	$(Q)SPUDCADE_DATA_DIR=$(abspath $(DATA)) python3 -B tools/fuzz.py $(FUZZ) $(FUZZ_RUNS) $(READERS)
