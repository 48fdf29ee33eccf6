AC_PREREQ([2.69])
AC_INIT([libbattleship], [1.1.0])
AC_CONFIG_SRCDIR([include/battleship.h])
AC_CONFIG_AUX_DIR([.aux])
AC_CONFIG_MACRO_DIRS([.aux])
AM_INIT_AUTOMAKE([1.14 foreign nostdinc subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
LT_INIT([win32-dll])

dnl current:revision:age, which gives the soname libbattleship.so.1.
AC_SUBST([LIBTOOL_VERSION], [2:0:1])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
WARNING_CFLAGS="-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wcast-qual -Wvla"
WARNING_CFLAGS="$WARNING_CFLAGS -Wstrict-prototypes -Wmissing-prototypes"
AS_IF([test "$enable_werror" = yes], [WARNING_CFLAGS="$WARNING_CFLAGS -Werror"])
AC_SUBST([WARNING_CFLAGS])

AS_CASE([$host_os], [linux* | *bsd* | gnu*], [version_script=yes], [version_script=no])
AM_CONDITIONAL([VERSION_SCRIPT], [test "$version_script" = yes])

dnl The library itself needs none of these, nor pkg-config.
PKG_PROG_PKG_CONFIG([], [PKG_CONFIG=false])
PKG_INSTALLDIR
PKG_CHECK_MODULES([CHECK], [check >= 0.15], [have_check=yes], [have_check=no])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])
PKG_CHECK_MODULES([NCURSES], [ncursesw], [have_ncurses=yes], [have_ncurses=no])
AM_CONDITIONAL([HAVE_NCURSES], [test "$have_ncurses" = yes])

AC_ARG_ENABLE([tools], [AS_HELP_STRING([--disable-tools], [build only the library])])
AM_CONDITIONAL([TOOLS], [test "$enable_tools" != no])

dnl Not AC_SEARCH_LIBS: GNU libiconv renames its functions in the header, and LIBS is the library's too.
AC_ARG_VAR([ICONV_LIBS], [linker flags for iconv, which the commands use])
AC_CACHE_CHECK([whether iconv is in the C library], [bship_cv_iconv_in_libc],
  [AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <iconv.h>]], [[return !iconv_open("", "");]])],
    [bship_cv_iconv_in_libc=yes], [bship_cv_iconv_in_libc=no])])
AS_IF([test "$bship_cv_iconv_in_libc" = no], [: "${ICONV_LIBS:=-liconv}"])

AC_CONFIG_FILES([Makefile libbattleship.pc])
AC_OUTPUT

AS_IF([test "$have_ncurses" = no && test "$enable_tools" != no],
  [AC_MSG_NOTICE([ncursesw was not found, so battleship-play will not be built])])
AS_IF([test "$have_check" = no],
  [AC_MSG_NOTICE([Check was not found, so "make check" will leave out the library's test suites])])
