core_sources += \
	lib/text/rule_line.c \
	lib/text/rule_line.h
