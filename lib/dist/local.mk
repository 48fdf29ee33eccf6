# The library for those who use neither Autotools nor pkg-config: a CMake package, and one file.

cmakedir = $(libdir)/cmake/libbattleship
cmake_DATA = lib/dist/libbattleship-config.cmake lib/dist/libbattleship-config-version.cmake
cmake_templates = \
	lib/dist/libbattleship-config.cmake.in \
	lib/dist/libbattleship-config-version.cmake.in

# Configure would leave ${prefix} in the folders' names.
$(cmake_DATA): $(cmake_templates) Makefile
	$(AM_V_GEN)$(MKDIR_P) lib/dist && sed -e 's|[@]VERSION@|$(VERSION)|' -e 's|[@]libdir@|$(libdir)|' \
		-e 's|[@]includedir@|$(versioned_includedir)|' $(srcdir)/$@.in >$@

# The kernels come last, since they rename what they declare with macros.
joined_sources = $(patsubst lib/%,%,$(filter %.c,$(filter-out lib/kernels/%,$(core_sources)) \
	$(filter lib/kernels/%,$(core_sources))))
amalgamator = lib/dist/battleship.c.in lib/dist/battleship.h.in lib/dist/join.awk

.PHONY: amalgamation
amalgamation: battleship.c

# This writes battleship.h too.
battleship.c: $(amalgamator) $(core_sources) include/battleship.h COPYING
	$(AM_V_GEN)cat $(srcdir)/lib/dist/battleship.h.in $(srcdir)/include/battleship.h >battleship.h && \
		{ echo '/*' && sed 's/^./ * &/; s/^$$/ */' $(srcdir)/COPYING && echo ' */' && \
		cat $(srcdir)/lib/dist/battleship.c.in && \
		$(AWK) -v lib=$(srcdir)/lib -f $(srcdir)/lib/dist/join.awk $(joined_sources); } >$@

dist-hook: battleship.c
	$(MKDIR_P) $(distdir)/amalgamation
	cp battleship.c battleship.h $(distdir)/amalgamation

EXTRA_DIST += $(amalgamator) $(cmake_templates)
CLEANFILES += $(cmake_DATA) battleship.c battleship.h
