# Spudcade. `make help` lists the targets; tools/make/ holds their rules, one topic a file.

VERSION := 2.0.0
BUILD ?= build
DATA ?= $(BUILD)/share
PREFIX ?= /usr/local
PKG_CONFIG ?= pkg-config
CFLAGS ?= -O2 -g

# Untracked, for a developer's own defaults.
-include local.mk

MAKEFLAGS += --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
.SECONDARY:
.DEFAULT_GOAL := all

# `make V=1` shows the commands.
Q := $(if $(V),,@)
JOBS := $(shell nproc)

# The release of Debian to work on. Packages and guests are for the one that users install.
HOST_SUITE := $(shell sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
SUITE ?= $(if $(filter deb vm-test% gpu-drivers,$(MAKECMDGOALS)),trixie,$(HOST_SUITE))
PACKAGE_DIR ?= $(BUILD)

# For another release, the same goals are made inside a system of that release. QEMU stays outside.
ifneq ($(and $(filter-out $(HOST_SUITE),$(SUITE)),$(if $(filter vm-%,$(MAKECMDGOALS)),,yes)),)

.PHONY: all $(MAKECMDGOALS) in-suite
$(or $(MAKECMDGOALS),all): in-suite ; @:
in-suite:
	$(Q)tools/in-debian $(SUITE) tools/install-packages build
	$(Q)tools/in-debian $(SUITE) make $(filter -j%,$(MAKEFLAGS)) $(MAKEOVERRIDES) SUITE=$(SUITE) \
		BUILD=$(BUILD)/$(SUITE) PACKAGE_DIR=$(PACKAGE_DIR) $(MAKECMDGOALS)

else

# These define what the other topics build on.
FIRST := tools/make/art.mk tools/make/program.mk tools/make/test.mk
include $(FIRST) $(filter-out $(FIRST),$(wildcard tools/make/*.mk))

.PHONY: all run clean help

all: $(BUILD)/spudcade data ## Build the program and its art

run: ## Install missing packages, build, and start the cabinet
	$(Q)tools/install-packages build
	$(Q)[ -e $(BUILD)/spudcade ] || echo "Building. The first time takes several minutes." >&2
	$(Q)$(MAKE) -j$(JOBS) all
	$(Q)tools/run-cabinet $(BUILD)

clean: ## Remove everything that was built
	$(Q)rm -rf $(BUILD)

help: ## List these targets
	$(Q)sed -n 's/^\([a-z0-9-]*\):.*## /\1\t/p' $(MAKEFILE_LIST) | sort | expand -t 18

endif
