# Spudcade. `make help` lists the targets; tools/make/ holds their rules, one topic a file.

VERSION := 1.0.0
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

# These define what the other topics build on.
FIRST := $(wildcard tools/make/art.mk) tools/make/program.mk tools/make/test.mk
include $(FIRST) $(filter-out $(FIRST),$(wildcard tools/make/*.mk))

.PHONY: all run clean help

all: $(BUILD)/spudcade data ## Build the program and its art

run: ## Install missing packages, build, and start the cabinet
	$(Q)tools/install-packages build
	$(Q)$(MAKE) -j$(JOBS) all
	$(Q)tools/run-cabinet $(BUILD)

clean: ## Remove everything that was built
	$(Q)rm -rf $(BUILD)

help: ## List these targets
	$(Q)sed -n 's/^\([a-z0-9-]*\):.*## /\1\t/p' $(MAKEFILE_LIST) | sort | expand -t 18
