# The system image and its updates. docs/image.md describes the variables.

IMAGE_ARCH_pc := amd64
IMAGE_ARCH_pi := arm64
IMAGE_VERSION ?= $(VERSION)-$(shell date -u +%Y%m%d%H%M)
IMAGE_KEYS ?= signing-key

RECIPE := board-config/image
IMAGE_WORK = $(BUILD)/image/$(BOARD)
IMAGE_FILE = spudcade-$(BOARD).img.xz
# Always there, even on Debian 13, so that this machine is not given a boot loader's tools.
IN_TRIXIE := tools/in-debian trixie

.PHONY: image update image-root image-disk image-test

image-root:
	$(if $(IMAGE_ARCH_$(BOARD)),,$(error BOARD must be pi or pc))
	+$(Q)$(if $(IMAGE_PACKAGES),,$(MAKE) deb SUITE=trixie ARCH=$(IMAGE_ARCH_$(BOARD)) PACKAGE_DIR=$(IMAGE_WORK))
	$(Q)$(IN_TRIXIE) tools/install-packages image
	$(Q)$(IN_TRIXIE) $(RECIPE)/make-key $(IMAGE_KEYS)
	$(Q)$(IN_TRIXIE) env KERNEL='$(IMAGE_KERNEL)' APT_SOURCE='$(IMAGE_APT_SOURCE)' $(RECIPE)/make-root \
		$(BOARD) $(IMAGE_WORK) $(or $(IMAGE_PACKAGES),$(IMAGE_WORK)) $(IMAGE_KEYS) $(IMAGE_VERSION)

image-disk: image-root
	$(Q)$(IN_TRIXIE) $(RECIPE)/make-disk $(IMAGE_WORK)

# The root is mostly firmware and art, of which slower settings save little.
image: image-disk ## Build a system image to flash (BOARD=pi or pc)
	$(Q)$(IN_TRIXIE) xz -1 --threads=0 --stdout $(IMAGE_WORK)/disk.img >$(BUILD)/$(IMAGE_FILE)
	$(Q)cd $(BUILD) && sha256sum $(IMAGE_FILE) >$(IMAGE_FILE).sha256
	$(Q)du -h $(BUILD)/$(IMAGE_FILE)

update: image-root ## Build a signed update for cabinets that run that image (BOARD=pi or pc)
	$(Q)version=$$(cat $(IMAGE_WORK)/version) && bundle=$(BUILD)/spudcade-$(BOARD)-$$version.raucb && \
		$(IN_TRIXIE) $(RECIPE)/make-bundle $(IMAGE_WORK)/root.ext4 $(BOARD) $$version $(IMAGE_KEYS) $$bundle && \
		du -h $$bundle

# The program of an update that migrates the database.
$(BUILD)/spudcade-later: $(addprefix $(BUILD)/obj/,src/cli/main.o tests/image/later_schema.o libspudcade.a)
	$(Q)$(LINK) -s -Wl,--wrap=schema_current $^ $(LIBRARY_LIBS) -o $@

image-test: ## Build both images, and boot, cut and update them in QEMU (CASES='pc updates' for some)
	$(Q)tools/install-packages image-test
	$(Q)$(MAKE) image-disk BOARD=pc
	$(Q)$(MAKE) image-disk BOARD=pi
	$(Q)PYTHONPATH=tests/vm python3 -B tests/image/run_image.py $(BUILD)/image $(IMAGE_KEYS) $(CASES)
