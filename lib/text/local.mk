core_sources += \
	lib/text/format/chart_grid.c \
	lib/text/format/chart_list.c \
	lib/text/format/fleet_grid.c \
	lib/text/format/fleet_list.c \
	lib/text/format/format.h \
	lib/text/format/grid.c \
	lib/text/format/note_line.c \
	lib/text/format/places.c \
	lib/text/format/record_read.c \
	lib/text/format/record_write.c \
	lib/text/format/rule_line.c \
	lib/text/format/shot_line.c \
	lib/text/import/array.c \
	lib/text/import/grid.c \
	lib/text/import/import.h \
	lib/text/import/item.c \
	lib/text/import/list.c \
	lib/text/import/record.c \
	lib/text/import/row.c \
	lib/text/import/rows.c \
	lib/text/import/ship.c \
	lib/text/import/shot.c \
	lib/text/import/table.c \
	lib/text/import/token.c \
	lib/text/split.c \
	lib/text/split.h \
	lib/text/text.c
