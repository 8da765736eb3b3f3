# How well the tests hold the code that must not be wrong.

COVERAGE := $(BUILD)/coverage
COVERED_SUITES := tests/cabinet tests/config tests/store tests/xrp tests/link tests/faults \
	tests/game/ tests/games/test_conformance tests/games/test_match_conformance \
	$(wildcard tests/games/*/)

# The others test the build's tools.
COVERED_SCRIPTS := $(filter-out %/art/ %/tools/,$(wildcard tests/scripts/*/))

.PHONY: coverage planted-faults

coverage: ## Measure line coverage of the rules, credits, settings, storage, XRP and the link
	$(Q)tools/install-packages build test
	$(Q)mkdir -p $(COVERAGE) && tools/unpack-broker $(COVERAGE)/broker
	$(Q)find $(COVERAGE) -name '*.gcda' -delete 2>/dev/null || true
	$(Q)$(MAKE) -j$(JOBS) check $(COVERAGE)/spudcade $(COVERAGE)/spudcade-link $(COVERAGE)/spudcade-system \
		TEST_BUILD=$(COVERAGE) T='$(COVERED_SUITES)' \
		SANITIZE='-Og --coverage' >$(BUILD)/coverage.log 2>&1 || { tail $(BUILD)/coverage.log; false; }
	$(Q)ln -sfn $(abspath $(DATA)) $(COVERAGE)/share
	$(Q)SPUDCADE=$(abspath $(COVERAGE)/spudcade) python3 tests/scripts/run.py $(COVERED_SCRIPTS)
	$(Q)python3 tools/coverage.py $(COVERAGE)

planted-faults: export COMPILE_COMMAND = $(COMPILE) $(SANITIZE)
planted-faults: export LINK_COMMAND = $(LINK) $(SANITIZE)
planted-faults: export LINK_LIBRARIES = $(TEST_BUILD)/libsupport.a $(TEST_BUILD)/libspudcade.a $(LIBRARY_LIBS) -lcmocka
planted-faults: data $(TEST_BUILD)/libsupport.a $(TEST_BUILD)/libspudcade.a $(SUITES:%.c=$(TEST_BUILD)/%.o) ## Plant faults in that code, one at a time, and see each caught
	$(Q)SPUDCADE_DATA_DIR=$(abspath $(DATA)) python3 tools/planted_faults.py $(TEST_BUILD)
