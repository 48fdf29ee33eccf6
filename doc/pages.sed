# Turns Markdown that was written to be read in the source tree into pages of the site.
