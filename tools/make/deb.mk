# Debian packages. They are built in a copy of the sources, which keeps debhelper's litter, and the
# files that it writes beside its folder, inside $(BUILD).

HOST_ARCH = $(shell dpkg --print-architecture)
PACKAGED_ARCHES = $(or $(ARCH),$(HOST_ARCH))
DEB_ARCHES := amd64 $(CROSS_ARCHES)
DEB_SOURCES := .ci Makefile LICENSE assets board-config debian docs po src systemd tests tools
# Names the release in the version, so that Debian 13's package is an upgrade of Debian 12's.
DEB_VERSION = $(VERSION)+deb$(shell cut -d . -f 1 /etc/debian_version | tr -cd '[:alnum:]')

# Each of these takes an architecture.
is_foreign = $(filter-out $(HOST_ARCH),$(1))
deb_environment = DEB_BUILD_OPTIONS='nocheck noautodbgsym terse' \
	SPUDCADE_MAKE_ARGUMENTS="$(SHARED_DATA) $(if $(call is_foreign,$(1)),$(call toolchain,$(1)))" \
	SPUDCADE_SYSROOT=$(if $(call is_foreign,$(1)),$(call sysroot,$(1)))

.PHONY: deb $(DEB_ARCHES:%=deb-%)

deb: ## Build Debian packages into build/, and check them (ARCH=amd64, arm64 or armhf; SUITE=bookworm)
	$(if $(filter-out $(HOST_ARCH) $(CROSS_ARCHES),$(PACKAGED_ARCHES)),\
		$(error ARCH must be among: $(sort $(HOST_ARCH) $(CROSS_ARCHES))))
	$(Q)grep -qF '($(VERSION))' debian/changelog || { echo "debian/changelog lacks $(VERSION)" >&2; false; }
	$(Q)tools/install-packages build deb
	$(Q)$(MAKE) -j$(JOBS) data
	$(Q)$(MAKE) -j1 $(PACKAGED_ARCHES:%=deb-%)

# Only the objects, in source/build, are kept from one run to the next.
$(DEB_ARCHES:%=deb-%): deb-%:
	$(Q)$(if $(call is_foreign,$*),$(MAKE) toolchain-$*)
	$(Q)echo "Packaging for $*. The log is $(BUILD)/deb/$*/build.log." >&2
	$(Q)rm -rf $(BUILD)/deb/$*/*.deb $(DEB_SOURCES:%=$(BUILD)/deb/$*/source/%)
	$(Q)mkdir -p $(BUILD)/deb/$*/source
	$(Q)cp -a $(DEB_SOURCES) $(BUILD)/deb/$*/source
	$(Q)sed -i '1s/($(VERSION))/($(DEB_VERSION))/' $(BUILD)/deb/$*/source/debian/changelog
	$(Q)cd $(BUILD)/deb/$*/source && env -u MAKEFLAGS -u MAKELEVEL $(call deb_environment,$*) \
		dpkg-buildpackage --build=binary --host-arch $* --no-sign --no-pre-clean --no-check-builddeps \
		>../build.log 2>&1 || { tail -n 40 ../build.log; false; }
	$(Q)lintian --allow-root --fail-on error $(BUILD)/deb/$*/*.deb
	$(Q)mkdir -p $(PACKAGE_DIR) && rm -f $(PACKAGE_DIR)/spudcade*_$*.deb
	$(Q)mv $(BUILD)/deb/$*/*.deb $(PACKAGE_DIR)
	$(Q)ls $(PACKAGE_DIR)/spudcade*_$*.deb
