# The benchmark. BENCH passes options, as in BENCH='--game fry-dodger --part arm64 --profile'.
# bench.py makes what the chosen parts need, through the bench-for-* targets.

BENCH_SUPPORT := $(BUILD)/obj/tests/gfx/trial.o
$(BENCH_SUPPORT) $(BUILD)/obj/tests/bench/probe.o: PROJECT_CPPFLAGS += -Itests

# Beside the program, so that they find its data.
$(BUILD)/bench-%: $(BUILD)/obj/tests/bench/%.o $(BENCH_SUPPORT) $(BUILD)/obj/libspudcade.a
	$(Q)$(LINK) $(filter %.o,$^) $(filter %.a,$^) $(LIBRARY_LIBS) $(METERED) -o $@

$(BUILD)/bench-probe: $(BUILD)/obj/tests/bench/gpu_meter.o
$(BUILD)/bench-probe: private METERED := -Wl,--export-dynamic-symbol=drmIoctl \
	-Wl,--wrap=SDL_UpdateTexture,--wrap=SDL_RenderCopy,--wrap=SDL_RenderGeometryRaw

$(BUILD)/qemu_counter.so: tests/bench/qemu_counter.c tests/bench/marks.h
	$(Q)mkdir -p $(@D)
	$(Q)$(CC) $(PROJECT_CFLAGS) -O2 -shared -fPIC $< -o $@

.PHONY: bench bench-for-host bench-for-peers bench-for-mesa bench-for-arm64 bench-for-armhf painters

bench: ## Measure speed and memory beside LÖVE and Chromium, and count what a Pi would run
	$(Q)tools/install-packages build
	$(Q)SPUDCADE_DATA_DIR=$(abspath $(DATA)) python3 -B tests/bench/bench.py $(BUILD) \
		--sysroots $(SYSROOTS) --suite $(SUITE) $(BENCH)

bench-for-host: data $(BUILD)/bench-probe

bench-for-peers: all $(BUILD)/bench-probe $(BUILD)/bench-floor
	$(Q)tools/install-packages bench

# Debian 13's qemu-user is static, and so loads no plugin.
bench-for-arm64 bench-for-armhf: bench-for-%: toolchain-% data $(BUILD)/qemu_counter.so
	$(Q)tools/make-sysroot bookworm $(HOST_ARCH) $(SYSROOTS)/bookworm-qemu qemu-user
	$(Q)$(MAKE) $(call toolchain,$*) $(SHARED_DATA) $(subst -g ,,$(call hardened,$*)) \
		BUILD=$(BUILD)/$* $(BUILD)/$*/bench-probe

# Debian 12 has no DRM shim.
bench-for-mesa: bench-for-arm64
	$(Q)tools/make-sysroot trixie arm64 $(SYSROOTS)/trixie-arm64-mesa $(SYSROOT_PACKAGES) mesa-drm-shim

painters: ## Compare the two painters on every gallery picture (G and SIZES as for gallery)
	$(Q)tools/install-packages build
	$(Q)$(MAKE) -j$(JOBS) all $(BUILD)/bench-compare
	$(Q)SPUDCADE=$(abspath $(BUILD)/spudcade) python3 -B tests/scripts/painters.py $(BUILD)/painters \
		--sizes $(SIZES) --scenes $(G)
