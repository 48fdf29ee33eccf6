# `make doc` writes the manual to doc/html in the build folder.

DOXYGEN_AWESOME = /usr/share/doxygen-awesome-css

.PHONY: doc
doc:
	$(AM_V_at)rm -rf doc/html && $(MKDIR_P) doc
	$(AM_V_at)(cd $(srcdir)/examples && printf '/** @example %s */\n' *.c) >doc/examples.dox
	$(AM_V_GEN)cd $(srcdir) && \
		VERSION='$(VERSION)' OUTPUT='$(abs_builddir)/doc' THEME='$(DOXYGEN_AWESOME)' \
		PAGES="$$(echo doc/*.md)" doxygen doc/Doxyfile

TESTS += doc/listings.sh

CLEANFILES += doc/examples.dox
clean_dirs += doc/html
EXTRA_DIST += \
	$(srcdir)/doc/*.md \
	doc/Doxyfile \
	doc/images \
	doc/layout.xml \
	doc/listings.sh \
	doc/pages.sed \
	doc/style.css
