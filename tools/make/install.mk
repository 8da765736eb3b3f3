# Installing the program, its data and its service, and removing them.

# polkit and the program itself look only in the system's own folders.
SYSTEM_WIDE := $(filter /usr /usr/local,$(PREFIX))
POLKIT_DIR ?= $(if $(SYSTEM_WIDE),/usr,$(PREFIX))/share/polkit-1/rules.d
SETTINGS_DIR ?= $(if $(SYSTEM_WIDE),,$(PREFIX))/etc/spudcade
INSTALL_DATA := install -D -m 644
INSTALLED := $(DESTDIR)$(PREFIX)
IS_LIVE := $(if $(DESTDIR),,$(and $(SYSTEM_WIDE),$(wildcard /run/systemd/system)))

.PHONY: install install-files uninstall

install: install-files install-link-files ## Install under PREFIX (/usr/local); then: systemctl enable --now spudcade
ifneq ($(IS_LIVE),)
	$(Q)systemd-sysusers spudcade.conf spudcade-link.conf
	$(Q)systemd-tmpfiles --create spudcade.conf spudcade-link.conf
	$(Q)systemctl daemon-reload
	$(Q)udevadm control --reload
	$(Q)udevadm trigger --action=add --subsystem-match=backlight --subsystem-match=leds
	$(Q)udevadm trigger --subsystem-match=block --sysname-match='sd*'
endif

install-files: all
	$(Q)install -D -m 755 $(BUILD)/spudcade $(INSTALLED)/bin/spudcade
	$(Q)install -D -m 755 $(BUILD)/spudcade-system $(INSTALLED)/libexec/spudcade-system
	$(Q)rm -rf $(INSTALLED)/share/spudcade
	$(Q)install -d $(INSTALLED)/share/spudcade $(DESTDIR)$(SETTINGS_DIR)/conf.d
	$(Q)cp -RL $(DATA)/. $(INSTALLED)/share/spudcade
	$(Q)chmod -R u=rwX,go=rX $(INSTALLED)/share/spudcade
	$(Q)$(INSTALL_DATA) -t $(INSTALLED)/share/man/man1 docs/man/*.1
	$(Q)$(INSTALL_DATA) -t $(INSTALLED)/lib/systemd/system systemd/spudcade.service systemd/spudcade-stick@.service
	$(Q)$(INSTALL_DATA) systemd/70-spudcade.journald $(INSTALLED)/share/spudcade/journald.conf
	$(Q)$(INSTALL_DATA) systemd/spudcade.sysusers $(INSTALLED)/lib/sysusers.d/spudcade.conf
	$(Q)$(INSTALL_DATA) systemd/spudcade.tmpfiles $(INSTALLED)/lib/tmpfiles.d/spudcade.conf
	$(Q)$(INSTALL_DATA) systemd/70-spudcade.udev $(INSTALLED)/lib/udev/rules.d/70-spudcade.rules
	$(Q)$(INSTALL_DATA) systemd/50-spudcade.polkit $(DESTDIR)$(POLKIT_DIR)/50-spudcade.rules
	$(Q)[ -e $(DESTDIR)$(SETTINGS_DIR)/spudcade.ini ] || \
		$(INSTALL_DATA) -t $(DESTDIR)$(SETTINGS_DIR) board-config/spudcade.ini

INSTALLED_FILES := libexec/spudcade-system $(patsubst docs/man/%,share/man/man1/%,$(wildcard docs/man/*.1)) \
	$(patsubst %,lib/systemd/system/%.service,spudcade spudcade-stick@ spudcade-link) \
	$(foreach folder,sysusers.d tmpfiles.d,lib/$(folder)/spudcade.conf lib/$(folder)/spudcade-link.conf) \
	lib/udev/rules.d/70-spudcade.rules bin/spudcade-broker bin/spudcade-link bin/spudcade
# A Debian package beside an install in /usr/local has the same rule, and still needs it.
SHARED_RULE = $(and $(filter /usr/local,$(PREFIX)),$(wildcard $(DESTDIR)/usr/bin/spudcade))

# The users stay too, since they own the books.
uninstall: ## Remove what `make install` put under PREFIX. The books and the settings stay
	$(if $(wildcard $(INSTALLED)/bin/spudcade),,$(error Spudcade is not installed in $(INSTALLED)))
ifneq ($(IS_LIVE),)
	$(Q)systemctl disable --now spudcade spudcade-link
	$(Q)systemctl --quiet is-active display-manager || systemctl start getty@tty1
endif
	$(Q)rm -rf $(INSTALLED)/share/spudcade
	$(Q)rm -f $(if $(SHARED_RULE),,$(DESTDIR)$(POLKIT_DIR)/50-spudcade.rules) $(INSTALLED_FILES:%=$(INSTALLED)/%)
ifneq ($(IS_LIVE),)
	$(Q)systemctl daemon-reload
	$(Q)udevadm control --reload
endif
