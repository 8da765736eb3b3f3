# The long checks of Mash Match's rules and levels.

.PHONY: mash-random-play mash-difficulty

mash-random-play: ## Play 10,000 games of Mash Match with random input, under ASan and UBSan
	$(Q)MASH_GAMES=10000 $(MAKE) check T=tests/games/mash_match/test_random_play.c

mash-difficulty: all ## Print how the bots do on each Mash Match level, and check the limits
	$(Q)python3 tools/mash_difficulty.py $(BUILD)/spudcade $(DATA)/mash-match/levels
