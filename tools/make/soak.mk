# Long runs that show what only time and bad luck bring out.

SOAK_HOURS ?= 72
SOAK_THREAD_MINUTES ?= 45
KILLS ?= 1000
DISK_FAULTS_ONE_IN ?= 1
TSAN := -O1 -fsanitize=thread

$(eval $(call flavour,$(BUILD)/tsan,$(TSAN)))

SOAK_OBJECTS := tests/bench/soak.o tests/bench/soak_visitor.o libspudcade.a
LINK_WHOLE = $(LINK) -Wl,--whole-archive $^ -Wl,--no-whole-archive $(LIBRARY_LIBS) -o $@

$(BUILD)/soak: $(SOAK_OBJECTS:%=$(BUILD)/obj/%)
	$(Q)$(LINK_WHOLE)

$(BUILD)/tsan/soak: $(SOAK_OBJECTS:%=$(BUILD)/tsan/%)
	$(Q)$(LINK_WHOLE) $(TSAN)

$(BUILD)/many-plays: $(BUILD)/obj/tests/bench/many_plays.o $(BUILD)/obj/libspudcade.a
	$(Q)$(LINK_WHOLE)

.PHONY: soak soak-endurance soak-threads soak-scale power-cuts kills disk-faults

soak: ## Run 72 virtual hours, the threads under TSan, and ten years of books (SOAK_HOURS=12 for less)
	$(Q)tools/install-packages build
	$(Q)$(MAKE) -j$(JOBS) --output-sync=target soak-endurance soak-threads soak-scale

soak-endurance: all $(BUILD)/soak
	$(Q)python3 -B tests/bench/soak.py endurance $(BUILD) --minutes $$(($(SOAK_HOURS) * 60))

soak-threads: all $(BUILD)/tsan/soak
	$(Q)python3 -B tests/bench/soak.py threads $(BUILD) --minutes $(SOAK_THREAD_MINUTES)

soak-scale: all $(BUILD)/many-plays
	$(Q)python3 -B tests/bench/soak.py scale $(BUILD)

# `make check` runs a sample of these cases, with the sanitizers.
disk-faults: data
	$(Q)DISK_FAULTS_ONE_IN=$(DISK_FAULTS_ONE_IN) $(MAKE) check T=tests/faults SANITIZE= \
		TEST_BUILD=$(BUILD)/plain

power-cuts: kills disk-faults ## Kill the cabinet 1,000 times, and fail each write and sync (KILLS=50 DISK_FAULTS_ONE_IN=7 for less)

kills: all
	$(Q)SPUDCADE=$(abspath $(BUILD)/spudcade) PYTHONPATH=tests/scripts \
		python3 -B tests/scripts/operator/power_cuts.py $(KILLS)
