# Linters. F narrows them to some folders or files.

F ?= board-config/image src docs/example tests tools .ci
lint_files = $(sort $(shell find $(F) -type f \( $(1) \)))
LINT_C = $(call lint_files,-name '*.c')
LINT_HEADERS = $(call lint_files,-name '*.h')
LINT_PYTHON = $(call lint_files,-name '*.py')
LINT_SHELL = $(shell grep -rlIE '^.!/(usr/)?bin/(env |busybox )?(ba)?sh' $(F))
# Versions lay code out differently, and both releases of Debian have this one.
CLANG_FORMAT := clang-format-19
# A test that runs out of memory or files may as well crash.
CPPCHECK_KINDS := --enable=warning,performance,portability --suppress=normalCheckLevelMaxBranches \
	--suppress='nullPointerOutOfMemory:tests/*' --suppress='nullPointerOutOfResources:tests/*'
TYPED_PYTHON = $(filter tools/%,$(LINT_PYTHON))
TIDY_STAMPS := $(patsubst %.c,$(BUILD)/tidy/%.ok,$(filter src/% docs/% tools/%,$(LINT_C)))

.PHONY: lint lint-format lint-cppcheck lint-includes lint-scripts lint-tidy format

lint: ## Run every linter (F=src/ui for some files)
	$(Q)tools/install-packages build lint
	$(Q)$(MAKE) -k -j$(JOBS) lint-format lint-includes lint-scripts lint-translations lint-cppcheck \
		lint-tidy

lint-format:
	$(Q)$(CLANG_FORMAT) --dry-run --Werror $(LINT_C) $(LINT_HEADERS) </dev/null

lint-cppcheck: $(ART_HEADERS)
	$(Q)$(if $(LINT_C),cppcheck --quiet --std=c11 $(CPPCHECK_KINDS) \
		--inline-suppr --error-exitcode=1 -D__GNUC__ -Isrc -Idocs/example/src -Itests -I$(BUILD)/gen $(LINT_C))

lint-includes:
	$(Q)python3 tools/check_includes.py src
	$(Q)python3 tools/check_includes.py docs/example/src
	$(Q)python3 tools/check_cores.py src docs/example/src

lint-scripts:
	$(Q)$(if $(LINT_SHELL),shellcheck $(LINT_SHELL))
	$(Q)$(if $(LINT_PYTHON),flake8 --max-line-length 100 $(LINT_PYTHON))
	$(Q)$(if $(TYPED_PYTHON),mypy --strict --cache-dir $(BUILD)/mypy $(TYPED_PYTHON))

lint-tidy: $(TIDY_STAMPS)

# The object stands for the source and every header that it includes.
$(BUILD)/tidy/%.ok: $(BUILD)/obj/%.o .clang-tidy
	$(Q)mkdir -p $(@D)
	$(Q)clang-tidy --quiet $*.c -- $(PROJECT_CPPFLAGS) -std=c11 $(call vectors_for,$*.c) \
		>$@.log 2>&1 || { cat $@.log; false; }
	$(Q)touch $@

format: ## Format the C code
	$(Q)$(CLANG_FORMAT) -i $(LINT_C) $(LINT_HEADERS)
