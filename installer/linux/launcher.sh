#!/bin/sh
# Starts the installed Residua. It needs nothing on the PATH.
# RESIDUA_JAVA_OPTIONS adds options for Java.
self=$0
[ ! -L "$self" ] || self=$(command -p readlink -f -- "$self")
case $self in
  */*) ;;
  *) self=./$self ;;
esac
lib=$(CDPATH='' cd -P -- "${self%/*}/../lib" && pwd) || exit 1

# With no locale, or one that is named but not installed, Java cannot open a file with an accent.
case $(command -p locale charmap 2>&1) in
  UTF-8 | ISO-8859-*) ;;
  *) export LC_ALL=C.UTF-8 ;;
esac

# NVIDIA's libraries may be dropped into a folder, which needs no administrator.
for cuda in "$lib/cuda" "${RESIDUA_HOME:-${XDG_DATA_HOME:-$HOME/.local/share}/residua}/cuda"; do
  [ ! -d "$cuda" ] || export LD_LIBRARY_PATH="$cuda${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
done

# The AOT cache holds only for the order in which it saw the jars.
jars=
while read -r jar; do
  jars=${jars:+$jars:}$lib/app/$jar
done <"$lib/app/jars.txt"

# shellcheck disable=SC2086 # The user's options are several words.
exec "$lib/runtime/bin/java" "@$lib/app/jvm.options" "-XX:AOTCache=$lib/app/residua.aot" \
  ${RESIDUA_JAVA_OPTIONS:-} -cp "$jars" org.residua.app.Main "$@"
