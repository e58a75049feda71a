# shellcheck shell=sh
# What Java needs from its environment on Linux. Both launchers read this, and it needs no PATH.

# With no locale, or one that is named but not installed, Java cannot open a file with an accent.
case $(command -p locale charmap 2>&1) in
  UTF-8 | ISO-8859-*) ;;
  *) export LC_ALL=C.UTF-8 ;;
esac

# NVIDIA's libraries may be dropped into a folder, which needs no administrator.
add_libraries() {
  [ ! -d "$1" ] || export LD_LIBRARY_PATH="$1${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
}
add_libraries "${RESIDUA_HOME:-${XDG_DATA_HOME:-${HOME:-}/.local/share}/residua}/cuda"
