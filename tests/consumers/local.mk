# Every way of using the library, tried as a user would try it.

consumer_environment = srcdir='$(abs_srcdir)' CC='$(CC)' MAKE='$(MAKE)' \
	WARNINGS='-std=c11 $(WARNING_CFLAGS) -Werror'

# `make installcheck`, after `make install`.
installed_ways = $(addprefix installed-,header pkg-config static c++ cmake meson luajit)

.PHONY: $(installed_ways)
installcheck-local: $(installed_ways)
$(installed_ways):
	$(AM_V_at)$(consumer_environment) libdir='$(libdir)' pkgconfigdir='$(pkgconfigdir)' \
		prefix='$(prefix)' $(SHELL) $(srcdir)/tests/consumers/installed.sh $(@:installed-%=%)

# Each of these must play the same games as this build. `make platform-windows` tries one.
amalgamations = $(addprefix platform-,one-file-gcc one-file-clang one-file-plain)
platforms = $(amalgamations) $(addprefix platform-,one-file-fast-math one-file-i686-fast-math \
	one-file-windows clang i686 aarch64 windows wasm)

.PHONY: check-amalgamation check-platforms $(platforms)
check-amalgamation: $(amalgamations)
check-platforms: $(platforms)
$(platforms): battleship.c tests/consumers/hash.txt
	$(AM_V_at)$(consumer_environment) $(SHELL) $(srcdir)/tests/consumers/platform.sh \
		$(@:platform-%=%) $(abs_builddir)

EXTRA_PROGRAMS += tests/consumers/hash
tests_consumers_hash_LDADD = lib/libbattleship.la

tests/consumers/hash.txt: tests/consumers/hash$(EXEEXT) lib/libbattleship.la
	$(AM_V_GEN)tests/consumers/hash$(EXEEXT) >$@.new && mv $@.new $@

.PHONY: check-newcomer
check-newcomer: dist
	$(AM_V_at)$(SHELL) $(srcdir)/tests/consumers/newcomer.sh $(abs_srcdir) $(distdir).tar.gz

CLEANFILES += tests/consumers/hash.txt
EXTRA_DIST += \
	tests/consumers/CMakeLists.txt \
	tests/consumers/game.cpp \
	tests/consumers/game.lua \
	tests/consumers/installed.sh \
	tests/consumers/meson.build \
	tests/consumers/newcomer.sh \
	tests/consumers/platform.sh \
	tests/consumers/wasi.mjs
