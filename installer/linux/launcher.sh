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

# shellcheck source=installer/linux/environment.sh
. "$lib/app/environment.sh"
add_libraries "$lib/cuda"

# ND4J unpacks its libraries under the home folder, which Java takes from the user database alone.
home=
[ ! -d "${HOME:-}" ] || home=-Duser.home=$HOME

# The AOT cache holds only for the order in which it saw the jars.
jars=
while read -r jar; do
  jars=${jars:+$jars:}$lib/app/$jar
done <"$lib/app/jars.txt"

# shellcheck disable=SC2086 # The user's options are several words.
exec "$lib/runtime/bin/java" "@$lib/app/jvm.options" "-XX:AOTCache=$lib/app/residua.aot" \
  "-Dorg.sqlite.lib.path=$lib/app" ${home:+"$home"} ${RESIDUA_JAVA_OPTIONS:-} -cp "$jars" org.residua.app.Main "$@"
