# Checks of the XRP side that need more than `make test` may: Node.js with npm, or time.

XRPL_JS_VERSION := 4.4.1
XRPL_JS := $(BUILD)/xrpl-js
XRP_KILLS ?= 300
XRP_PYTHON = SPUDCADE=$(abspath $(BUILD)/spudcade) PYTHONPATH=tests/scripts:tests/scripts/xrp python3 -B

$(XRPL_JS)/node_modules/xrpl:
	$(Q)npm install --prefix $(XRPL_JS) --ignore-scripts --no-audit --no-fund xrpl@$(XRPL_JS_VERSION)

.PHONY: xrp-validate xrp-kills

xrp-validate: all | $(XRPL_JS)/node_modules/xrpl ## Check exported transactions with the xrpl npm package
	$(Q)NODE_PATH=$(abspath $(XRPL_JS))/node_modules $(XRP_PYTHON) tests/scripts/xrp/validate.py

xrp-kills: all ## Kill the link and the cabinet 300 times as payments arrive (XRP_KILLS=50 for fewer)
	$(Q)XRP_KILLS=$(XRP_KILLS) $(XRP_PYTHON) -m unittest test_payments -k killing
