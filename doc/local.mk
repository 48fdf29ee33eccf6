# `make doc` writes the manual to doc/html in the build folder.

DOXYGEN_AWESOME = /usr/share/doxygen-awesome-css

# In the order of the README's table.
doc_pages = sed -n 's/^| \[.*\](\(doc.*\.md\)) |.*/\1/p' README.md | xargs

.PHONY: doc
doc:
	$(AM_V_at)rm -rf doc/html && $(MKDIR_P) doc
	$(AM_V_at)(cd $(srcdir)/examples && printf '/** @example %s */\n' *.c) >doc/examples.dox
	$(AM_V_GEN)cd $(srcdir) && \
		VERSION='$(VERSION)' OUTPUT='$(abs_builddir)/doc' THEME='$(DOXYGEN_AWESOME)' \
		PAGES="$$($(doc_pages))" doxygen doc/Doxyfile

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
