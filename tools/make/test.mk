# cmocka suites (tests/**/test_*.c, one program each) and scripts. T narrows either to a path.

# Most code takes longer to compile under the sanitizers than to run, so only what the suites
# spend their time in is optimised. -g1 is enough for their reports; a debugger wants DEBUG=-g.
DEBUG ?= -g1
BUSY = $(filter src/audio/% src/base/% src/game/% src/gfx/%,$<)$(findstring /rules/,$<)
SANITIZE ?= $(if $(BUSY),-O1,-Og) $(DEBUG) -fsanitize=address,undefined -fno-sanitize-recover=all \
	-fno-omit-frame-pointer -fuse-ld=lld
TEST_BUILD ?= $(BUILD)/asan
# What starts a test program, such as an emulator.
TEST_RUNNER ?=
T ?= tests

$(eval $(call flavour,$(TEST_BUILD),$$(SANITIZE) -Itests))

SUITES := $(sort $(shell find tests -name 'test_*.c' ! -path 'tests/link/*'))
SUPPORT := $(sort $(shell find tests -name '*.c' ! -name 'test_*.c' \
	! -path 'tests/fuzz/*' ! -path 'tests/bench/*' ! -path 'tests/vm/*' ! -path 'tests/link/*' \
	! -path 'tests/image/*'))
CHOSEN_SUITES := $(patsubst %.c,$(TEST_BUILD)/%.run,$(filter $(addsuffix %,$(T)),$(SUITES)))

$(TEST_BUILD)/libsupport.a: $(SUPPORT:%.c=$(TEST_BUILD)/%.o)
	$(Q)mkdir -p $(@D) && rm -f $@ && $(AR) rcsT $@ $^

$(SUITES:%.c=$(TEST_BUILD)/%): %: %.o $(TEST_BUILD)/libsupport.a $(TEST_BUILD)/libspudcade.a
	$(Q)$(LINK) $(SANITIZE) $^ $(LIBRARY_LIBS) -lcmocka -o $@

.PHONY: test check scripts $(CHOSEN_SUITES)

$(CHOSEN_SUITES): %.run: % data
	$(Q)SPUDCADE_DATA_DIR=$(abspath $(DATA)) $(TEST_RUNNER) $<

test: ## Install missing packages, build, and run the suites and the scripts
	$(Q)tools/install-packages build test
	$(Q)tools/unpack-broker $(BUILD)/broker
	$(Q)$(MAKE) -j$(JOBS) --output-sync=target check
	$(Q)$(MAKE) -j$(JOBS) scripts

check: $(CHOSEN_SUITES) ## Run the cmocka suites under ASan and UBSan (T=tests/ui for some)

scripts: all ## Run the scripted tests (T=tests/scripts/cabinet for some)
	$(Q)SPUDCADE=$(abspath $(BUILD)/spudcade) python3 tests/scripts/run.py $(T)
