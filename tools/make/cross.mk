# Building for the Raspberry Pi on another machine. docs/building.md describes the variables.

SYSROOTS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/spudcade-sysroots
SYSROOT_PACKAGES = $(shell grep -h -- '-dev$$' tools/packages/build.txt tools/packages/test.txt)

CROSS_ARCHES := arm64 armhf
TRIPLET_arm64 := aarch64-linux-gnu
TRIPLET_armhf := arm-linux-gnueabihf
QEMU_arm64 := qemu-aarch64 -cpu cortex-a53
QEMU_armhf := qemu-arm -cpu cortex-a7

# Each of these takes an architecture.
sysroot = $(abspath $(SYSROOTS)/$(SUITE)-$(1))
emulator = $(QEMU_$(1)) -L $(call sysroot,$(1))
pkg_config_path = $(call sysroot,$(1))/usr/lib/$(TRIPLET_$(1))/pkgconfig:$(call sysroot,$(1))/usr/lib/pkgconfig:$(call sysroot,$(1))/usr/share/pkgconfig
toolchain = CC='$(if $(filter ccache,$(CC)),ccache )$(TRIPLET_$(1))-gcc --sysroot=$(call sysroot,$(1))' \
	PKG_CONFIG='env PKG_CONFIG_SYSROOT_DIR=$(call sysroot,$(1)) PKG_CONFIG_LIBDIR=$(call pkg_config_path,$(1)) pkg-config'

# The data is the same on every architecture, so this machine's serves for all.
SHARED_DATA = DATA=$(abspath $(DATA)) BAKE=$(abspath $(BAKE)) ART_CACHE=$(abspath $(ART_CACHE))
# Sanitizers do not work under qemu-user. The suites run with the packages' hardening instead.
hardened = $(shell DEB_HOST_ARCH=$(1) dpkg-buildflags --export=cmdline)

TESTED_ARCHES = $(or $(ARCH),arm64)

.PHONY: cross-test cross-exchange $(CROSS_ARCHES:%=toolchain-%) $(CROSS_ARCHES:%=cross-check-%)

cross-test: ## Build for a Pi and test under qemu-user (ARCH=arm64, armhf or 'arm64 armhf')
	$(if $(filter-out $(CROSS_ARCHES),$(TESTED_ARCHES)),$(error ARCH must be among: $(CROSS_ARCHES)))
	$(Q)tools/install-packages build
	$(Q)$(MAKE) -j1 $(TESTED_ARCHES:%=toolchain-%)
	$(Q)$(MAKE) -j$(JOBS) all
	$(Q)$(MAKE) cross-exchange

$(CROSS_ARCHES:%=toolchain-%): toolchain-%:
	$(Q)tools/install-packages cross cross-$*
	$(Q)tools/make-sysroot $(SUITE) $* $(call sysroot,$*) $(SYSROOT_PACKAGES)

$(CROSS_ARCHES:%=cross-check-%): cross-check-%:
	$(Q)$(MAKE) -j$(JOBS) --output-sync=target $(call toolchain,$*) $(SHARED_DATA) $(call hardened,$*) \
		BUILD=$(BUILD)/$* TEST_BUILD=$(BUILD)/$*/tested SANITIZE= TEST_RUNNER='$(call emulator,$*)' \
		check $(BUILD)/$*/tested/spudcade
	$(Q)[ $* != armhf ] || $(call emulator,$*) -cpu cortex-r5f $(BUILD)/$*/tested/spudcade 2>&1 | \
		grep -q 'lacks NEON'

cross-exchange: $(TESTED_ARCHES:%=cross-check-%)
	$(Q)SPUDCADE=$(abspath $(BUILD)/spudcade) SPUDCADE_DATA_DIR=$(abspath $(DATA)) PYTHONPATH=tests/scripts \
		python3 -B tests/cross/exchange.py \
		'host=$(BUILD)/spudcade' \
		$(foreach arch,$(TESTED_ARCHES),'$(arch)=$(call emulator,$(arch)) $(BUILD)/$(arch)/tested/spudcade')
