# Short programs of one idea each. They need no input, and exit 0 if all went well.
short_examples = \
	examples/campaign \
	examples/check-fleet \
	examples/economy \
	examples/first-game \
	examples/heat-map \
	examples/house-rules \
	examples/message-template \
	examples/own-strategy \
	examples/peers \
	examples/resolve-shots \
	examples/translate

if TOOLS
noinst_PROGRAMS += $(short_examples)
TESTS += $(short_examples)
endif

examples_campaign_LDADD = lib/libbattleship.la
examples_check_fleet_LDADD = lib/libbattleship.la
examples_economy_LDADD = lib/libbattleship.la
examples_first_game_LDADD = lib/libbattleship.la
examples_heat_map_LDADD = lib/libbattleship.la
examples_house_rules_LDADD = lib/libbattleship.la
examples_message_template_LDADD = lib/libbattleship.la
examples_own_strategy_LDADD = lib/libbattleship.la
examples_peers_LDADD = lib/libbattleship.la
examples_resolve_shots_LDADD = lib/libbattleship.la
examples_translate_LDADD = lib/libbattleship.la

# The gettext template. It is checked with its English standing in for a translation.
.PHONY: pot
pot: examples/message-template$(EXEEXT)
	$(AM_V_GEN)examples/message-template$(EXEEXT) >libbattleship.pot
	$(AM_V_at)msgen libbattleship.pot | msgfmt --check-format --output-file=/dev/null -

CLEANFILES += libbattleship.pot

include examples/tools/local.mk
