# Debian packages. They are built in a copy of the sources, which keeps debhelper's litter, and the
# files that it writes beside its folder, inside $(BUILD).

HOST_ARCH = $(shell dpkg --print-architecture)
PACKAGED_ARCHES = $(or $(ARCH),$(HOST_ARCH))
DEB_ARCHES := amd64 $(CROSS_ARCHES)
DEB_SOURCES := .ci Makefile LICENSE assets board-config debian docs src systemd tests tools

# Each of these takes an architecture.
is_foreign = $(filter-out $(HOST_ARCH),$(1))
deb_environment = DEB_BUILD_OPTIONS='nocheck noautodbgsym terse' \
	SPUDCADE_MAKE_ARGUMENTS="$(SHARED_DATA) $(if $(call is_foreign,$(1)),$(call toolchain,$(1)))" \
	SPUDCADE_SYSROOT=$(if $(call is_foreign,$(1)),$(call sysroot,$(1)))

.PHONY: deb $(DEB_ARCHES:%=deb-%)

deb: ## Build Debian packages into build/, and check them (ARCH=amd64, arm64 or armhf)
	$(if $(filter-out $(HOST_ARCH) $(CROSS_ARCHES),$(PACKAGED_ARCHES)),\
		$(error ARCH must be among: $(sort $(HOST_ARCH) $(CROSS_ARCHES))))
	$(Q)grep -qF '($(VERSION))' debian/changelog || { echo "debian/changelog lacks $(VERSION)" >&2; false; }
	$(Q)tools/install-packages build deb
	$(Q)$(MAKE) -j$(JOBS) data
	$(Q)$(MAKE) $(PACKAGED_ARCHES:%=deb-%)

# Only the objects, in source/build, are kept from one run to the next.
$(DEB_ARCHES:%=deb-%): deb-%:
	$(Q)$(if $(call is_foreign,$*),$(MAKE) toolchain-$*)
	$(Q)rm -rf $(BUILD)/deb/$*/*.deb $(DEB_SOURCES:%=$(BUILD)/deb/$*/source/%)
	$(Q)mkdir -p $(BUILD)/deb/$*/source
	$(Q)cp -a $(DEB_SOURCES) $(BUILD)/deb/$*/source
	$(Q)cd $(BUILD)/deb/$*/source && env -u MAKEFLAGS -u MAKELEVEL $(call deb_environment,$*) \
		dpkg-buildpackage --build=binary --host-arch $* --no-sign --no-pre-clean --no-check-builddeps \
		>../build.log 2>&1 || { tail -n 40 ../build.log; false; }
	$(Q)lintian --fail-on error $(BUILD)/deb/$*/*.deb
	$(Q)mv $(BUILD)/deb/$*/*.deb $(BUILD)
	$(Q)ls $(BUILD)/*_$(VERSION)_$*.deb

# $(call share_packages,ARCH,FOLDER): builds the packages, and leaves them where a guest finds them.
share_packages = $(MAKE) deb ARCH=$(1) && rm -rf $(2)/share/packages && \
	install -D -m 644 -t $(2)/share/packages $(BUILD)/*_$(VERSION)_$(1).deb

.PHONY: vm-test-arm64
vm-test-arm64: ## Boot the arm64 package into the attract loop, in an emulated ARM machine
	$(Q)tools/install-packages vm-arm64
	+$(Q)$(call share_packages,arm64,$(BUILD)/vm-arm64)
	$(Q)python3 -B tests/vm/run_arm64.py $(BUILD)/vm-arm64
