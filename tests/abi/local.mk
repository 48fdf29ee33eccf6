TESTS += tests/abi/circles.sh tests/abi/layers.sh

abi_check = CC='$(CC)' $(SHELL) $(srcdir)/tests/abi/interface.sh
abi_inputs = lib/.libs/libbattleship.so $(srcdir)/include $(srcdir)/lib/libbattleship.map

# Linked without a run path, so that it can be given either library.
tests/abi/old_caller: tests/abi/old_caller.c tests/abi/1.0/battleship.h tests/support/support.c \
		tests/support/support.h lib/libbattleship.la
	$(AM_V_CCLD)$(MKDIR_P) $(@D) && $(CC) -I$(srcdir)/tests/abi/1.0 -I$(srcdir)/tests \
		-D_DEFAULT_SOURCE -DTESTS_DIR='"$(abs_srcdir)/tests"' $(test_cflags) $(CFLAGS) -o $@ \
		$(filter %.c,$^) lib/.libs/libbattleship.so $(CHECK_LIBS)

CLEANFILES += tests/abi/old_caller

.PHONY: abi-check abi-baseline
abi-check: lib/libbattleship.la battleship.c tests/abi/old_caller
	$(AM_V_at)$(abi_check) check $(abi_inputs)
	$(AM_V_at)$(SHELL) $(srcdir)/tests/abi/linkage.sh lib/.libs/libbattleship.so lib/.libs/libcore.a
	$(AM_V_at)CC='$(CC)' $(SHELL) $(srcdir)/tests/abi/breakages.sh $(srcdir)/lib/libbattleship.map
	$(AM_V_at)LD_LIBRARY_PATH=lib/.libs tests/abi/old_caller
	$(AM_V_at)CC='$(CC)' $(SHELL) $(srcdir)/tests/abi/growth.sh $(srcdir)/lib/libbattleship.map \
		tests/abi/old_caller

abi-baseline: lib/libbattleship.la
	$(AM_V_at)$(abi_check) record $(abi_inputs)

EXTRA_DIST += \
	tests/abi/1.0/battleship.h \
	tests/abi/breakages.sh \
	tests/abi/circles.sh \
	tests/abi/constants.txt \
	tests/abi/growth.sh \
	tests/abi/interface.sh \
	tests/abi/layers.sh \
	tests/abi/libbattleship.abi \
	tests/abi/linkage.sh \
	tests/abi/old_caller.c
