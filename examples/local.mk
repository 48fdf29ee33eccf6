# Short programs of one idea each. They need no input, and exit 0 if all went well.
short_examples = \
	examples/check-fleet \
	examples/first-game \
	examples/heat-map \
	examples/house-rules \
	examples/own-strategy \
	examples/peers \
	examples/resolve-shots

if TOOLS
noinst_PROGRAMS += $(short_examples)
TESTS += $(short_examples)
endif

examples_check_fleet_LDADD = lib/libbattleship.la
examples_first_game_LDADD = lib/libbattleship.la
examples_heat_map_LDADD = lib/libbattleship.la
examples_house_rules_LDADD = lib/libbattleship.la
examples_own_strategy_LDADD = lib/libbattleship.la
examples_peers_LDADD = lib/libbattleship.la
examples_resolve_shots_LDADD = lib/libbattleship.la

include examples/tools/local.mk
