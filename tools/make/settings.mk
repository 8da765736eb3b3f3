# The two files that are made from the settings table. A test holds them to it.

.PHONY: settings-docs
settings-docs: all ## Rewrite board-config/spudcade.ini and the reference in docs/settings.md
	$(Q)$(BUILD)/spudcade check-config --sample >board-config/spudcade.ini
	$(Q)sed -i '/^### `\[cabinet\]`/,$$d' docs/settings.md
	$(Q)$(BUILD)/spudcade check-config --reference >>docs/settings.md
