# The translations in po/. They are installed as they are written: see docs/languages.md.

PO_FILES := $(sort $(wildcard po/*.po))
LANGUAGE_FILES := $(patsubst po/%,$(DATA)/languages/%,$(PO_FILES) po/spudcade.pot)
TRANSLATIONS := python3 tools/translations.py

$(LANGUAGE_FILES): $(DATA)/languages/%: po/%
	$(Q)install -D -m 644 $< $@

data: $(LANGUAGE_FILES)

# The folder's own time changes when a language is removed.
$(BUILD)/gen/shipped_languages.h: po $(PO_FILES) tools/translations.py
	$(Q)mkdir -p $(@D)
	$(Q)$(TRANSLATIONS) table >$@

lint-cppcheck: | $(BUILD)/gen/shipped_languages.h

.PHONY: template translations pseudo-language lint-translations

template:
	$(Q)$(TRANSLATIONS) template

translations: template ## Refresh po/spudcade.pot from the sources, and merge it into each language
	$(Q)for file in $(PO_FILES); do \
		msgmerge --quiet --update --backup=none --no-wrap --previous $$file po/spudcade.pot || exit; done

pseudo-language:
	$(Q)$(TRANSLATIONS) pseudo $(BUILD)/qps.po

lint-translations: $(BUILD)/spudcade
	$(Q)$(TRANSLATIONS) check-template
	$(Q)for file in $(PO_FILES); do msgfmt --check-format -o /dev/null $$file || exit; done
	$(Q)$< check-config $(PO_FILES)
