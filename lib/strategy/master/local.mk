core_sources += \
	lib/strategy/master/aim.c \
	lib/strategy/master/appraisal.c \
	lib/strategy/master/appraisal.h \
	lib/strategy/master/belief.c \
	lib/strategy/master/belief.h \
	lib/strategy/master/crowding.c \
	lib/strategy/master/endgame.c \
	lib/strategy/master/fixed.h \
	lib/strategy/master/grid.c \
	lib/strategy/master/grid.h \
	lib/strategy/master/habits.c \
	lib/strategy/master/hide.c \
	lib/strategy/master/journal.c \
	lib/strategy/master/journal.h \
	lib/strategy/master/layouts.c \
	lib/strategy/master/layouts.h \
	lib/strategy/master/master.c \
	lib/strategy/master/master.h \
	lib/strategy/master/stories.c \
	lib/strategy/master/suspects.c \
	lib/strategy/master/weights.c
