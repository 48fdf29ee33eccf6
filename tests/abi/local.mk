TESTS += tests/abi/layers.sh

abi_check = CC='$(CC)' $(SHELL) $(srcdir)/tests/abi/interface.sh
abi_inputs = lib/.libs/libbattleship.so $(srcdir)/include $(srcdir)/lib/libbattleship.map

.PHONY: abi-check abi-baseline
abi-check: lib/libbattleship.la battleship.c
	$(AM_V_at)$(abi_check) check $(abi_inputs)
	$(AM_V_at)$(SHELL) $(srcdir)/tests/abi/linkage.sh lib/.libs/libbattleship.so lib/.libs/libcore.a
	$(AM_V_at)CC='$(CC)' $(SHELL) $(srcdir)/tests/abi/breakages.sh $(srcdir)/lib/libbattleship.map

abi-baseline: lib/libbattleship.la
	$(AM_V_at)$(abi_check) record $(abi_inputs)

EXTRA_DIST += \
	tests/abi/breakages.sh \
	tests/abi/constants.txt \
	tests/abi/interface.sh \
	tests/abi/layers.sh \
	tests/abi/libbattleship.abi \
	tests/abi/linkage.sh
