# The benchmark. BENCH passes options, as in BENCH='--game fry-dodger --part counts'.

BENCH_SUPPORT := $(BUILD)/obj/tests/gfx/trial.o
$(BENCH_SUPPORT) $(BUILD)/obj/tests/bench/probe.o: PROJECT_CPPFLAGS += -Itests

# Beside the program, so that they find its data.
$(BUILD)/bench-%: $(BUILD)/obj/tests/bench/%.o $(BENCH_SUPPORT) $(BUILD)/obj/libspudcade.a
	$(Q)$(LINK) $^ $(LIBRARY_LIBS) -o $@

.PHONY: bench painters
bench: ## Measure speed and memory beside LÖVE and Chromium
	$(Q)tools/install-packages build bench
	$(Q)$(MAKE) -j$(JOBS) all $(BUILD)/bench-probe $(BUILD)/bench-floor
	$(Q)python3 -B tests/bench/bench.py $(BUILD) $(BENCH)

painters: ## Compare the two painters on every gallery picture (G and SIZES as for gallery)
	$(Q)tools/install-packages build gallery
	$(Q)$(MAKE) -j$(JOBS) all
	$(Q)SPUDCADE=$(abspath $(BUILD)/spudcade) python3 -B tests/scripts/painters.py $(BUILD)/painters \
		--sizes $(SIZES) --scenes $(G)
