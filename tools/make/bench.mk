# The benchmark. BENCH passes options, as in BENCH='--game fry-dodger --part counts'.

BENCH_SUPPORT := $(BUILD)/obj/tests/gfx/trial.o
$(BENCH_SUPPORT) $(BUILD)/obj/tests/bench/probe.o: PROJECT_CPPFLAGS += -Itests

# Beside the program, so that they find its data.
$(BUILD)/bench-%: $(BUILD)/obj/tests/bench/%.o $(BENCH_SUPPORT) $(BUILD)/obj/libspudcade.a
	$(Q)$(LINK) $^ $(LIBRARY_LIBS) -o $@

.PHONY: bench
bench: ## Measure speed and memory beside LÖVE and Chromium (about ten minutes)
	$(Q)tools/install-packages build bench
	$(Q)$(MAKE) -j$(JOBS) all $(BUILD)/bench-probe $(BUILD)/bench-floor
	$(Q)python3 -B tests/bench/bench.py $(BUILD) $(BENCH)
