AC_PREREQ([2.69])
AC_INIT([cub3d-tui], [1.2.0])
AC_CONFIG_SRCDIR([src/base/grid.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

dnl Without pkg.m4 these would reach the shell unexpanded and fail as a syntax error.
m4_pattern_forbid([^PKG_CHECK_])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
: "${ARFLAGS=cr}" "${AR_FLAGS=cr}"
AC_SUBST([ARFLAGS])
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_LN_S
AC_PROG_SED

AC_SEARCH_LIBS([cos], [m])
PKG_CHECK_MODULES([PNG], [libpng >= 1.6])
dnl 6.1 brought colour pairs beyond 32,767 and direct colour.
PKG_CHECK_MODULES([NCURSES], [ncursesw >= 6.1], [], [AC_MSG_ERROR([pkg-config finds no ncursesw 6.1 or later.
Install its headers: libncurses-dev on Debian, or ncurses-devel on Fedora. With Homebrew, run
  brew install ncurses
  export PKG_CONFIG_PATH="\$(brew --prefix ncurses)/lib/pkgconfig"])])

dnl CUB3D_TEST_LIBRARY(VARIABLE, option, module, what it is for)
dnl Used when found; its absence is an error only after --with-option.
AC_DEFUN([CUB3D_TEST_LIBRARY], [
  AC_ARG_WITH([$2], [AS_HELP_STRING([--with-$2], [$4 @<:@default: if found@:>@])],
    [], [with_$2=auto])
  AS_CASE([$with_$2],
    [yes], [PKG_CHECK_MODULES([$1], [$3])],
    [auto], [PKG_CHECK_MODULES([$1], [$3], [with_$2=yes], [with_$2=no])])
  AM_CONDITIONAL([HAVE_$1], [test "$with_$2" = yes])
])
CUB3D_TEST_LIBRARY([CHECK], [check], [check >= 0.13], [build the test suites with Check])
CUB3D_TEST_LIBRARY([VTERM], [vterm], [vterm], [test and measure through libvterm])

AC_ARG_ENABLE([arcade],
  [AS_HELP_STRING([--enable-arcade], [build the ssh server, with libssh and SQLite @<:@default: if found@:>@])],
  [], [enable_arcade=auto])
AC_CHECK_FUNCS([closefrom mallopt], [], [
  AS_IF([test "$enable_arcade" = yes], [AC_MSG_ERROR([the arcade needs glibc 2.34 or later])])
  enable_arcade=no])
AS_IF([test "$enable_arcade" = auto],
  [PKG_CHECK_EXISTS([libssh >= 0.10 sqlite3 >= 3.25], [enable_arcade=yes], [enable_arcade=no])])
AS_IF([test "$enable_arcade" = yes], [
  PKG_CHECK_MODULES([SSH], [libssh >= 0.10])
  PKG_CHECK_MODULES([SQLITE], [sqlite3 >= 3.25])])
AM_CONDITIONAL([ARCADE], [test "$enable_arcade" = yes])

dnl Only the headers are needed: the game loads the library itself, if it is there.
AC_ARG_ENABLE([sound],
  [AS_HELP_STRING([--enable-sound], [play sound through OpenAL Soft @<:@default: if found@:>@])],
  [], [enable_sound=auto])
AS_IF([test "$enable_sound" = auto],
  [PKG_CHECK_EXISTS([openal >= 1.16], [enable_sound=yes], [enable_sound=no])])
AS_IF([test "$enable_sound" = yes], [
  PKG_CHECK_MODULES([OPENAL], [openal >= 1.16])
  AC_SEARCH_LIBS([dlopen], [dl])])
AM_CONDITIONAL([SOUND], [test "$enable_sound" = yes])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
AS_IF([test "$enable_werror" = yes], [AC_SUBST([WERROR], [-Werror])])

dnl Autoconf's default -g would put the build's paths in the binary, so that no two were alike.
dnl A builder who sets CFLAGS decides this too: rpmbuild, for one, needs the real paths.
AS_IF([test -z "$ac_cv_env_CFLAGS_set"], [
  AC_CACHE_CHECK([whether $CC accepts -ffile-prefix-map], [cub3d_cv_prefix_map], [
    default_cflags=$CFLAGS
    CFLAGS="$CFLAGS -ffile-prefix-map=a=b"
    AC_COMPILE_IFELSE([AC_LANG_PROGRAM], [cub3d_cv_prefix_map=yes], [cub3d_cv_prefix_map=no])
    CFLAGS=$default_cflags])])
AM_CONDITIONAL([MAP_PATHS], [test "$cub3d_cv_prefix_map" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
