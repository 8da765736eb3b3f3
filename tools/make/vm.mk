# The cabinet in a QEMU guest, on real kernel devices. docs/platform.md describes the variables.

VM := $(BUILD)/vm
GUESTS ?= 1

.PHONY: vm-test

vm-test: ## Boot a QEMU cabinet and test the real device path (CASES='touch sound' for some)
	$(Q)tools/install-packages build vm
	$(Q)$(MAKE) -j$(JOBS) all
	$(Q)rm -rf $(VM)/share
	$(Q)$(MAKE) install DESTDIR=$(VM)/share/root PREFIX=/usr
	+$(Q)$(if $(filter pack%,$(or $(CASES),package)),$(call share_packages,amd64,$(VM)))
	$(Q)python3 -B tests/vm/run.py --work $(VM) --jobs $(GUESTS) \
		$(if $(RECORDINGS),--recordings $(RECORDINGS)) $(CASES)
