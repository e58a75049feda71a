#!/usr/bin/env bash
# Runs the built .deb and archive as a lab PC would: outside the checkout, as an ordinary user, with
# an empty PATH, in a folder whose name has spaces and accents, under a German locale.
# Needs xvfb, xdotool, unzip and locales. The .deb is unpacked; with --install, as root, it is also
# installed, run and removed.
set -euo pipefail
export LC_ALL=C.UTF-8

target=$(cd "$(dirname "$0")/target" && pwd)
archive=$(echo "$target"/residua-*-linux-*.tar.gz)
deb=$(echo "$target"/residua_*.deb)
scratch=$(mktemp -d)
place="$scratch/Labor für Hämatologie é"
children=()
trap 'kill "${children[@]}" 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT

fail() {
  echo "FAILED: $1" >&2
  exit 1
}

mkdir -p "$place"/{archive,deb,home} "$scratch/locale"
localedef -i de_DE -f UTF-8 "$scratch/locale/de_DE.UTF-8"
tar -xzf "$archive" -C "$place/archive"
dpkg-deb -x "$deb" "$place/deb"
chmod 755 "$scratch"
as_user=()
if [[ $(id -u) == 0 ]]; then
  chown nobody "$place/home"
  as_user=(setpriv --reuid=nobody --regid=nogroup --clear-groups)
fi

Xvfb -displayfd 3 -screen 0 1600x1000x24 -nolisten tcp 3>"$scratch/display" 2>/dev/null &
children+=($!)
until [[ -s $scratch/display ]]; do sleep 0.1; done
DISPLAY=:$(cat "$scratch/display")
export DISPLAY

lab_pc=("${as_user[@]}" env -i PATH= HOME="$place/home" DISPLAY="$DISPLAY" LANG=de_DE.UTF-8)
cd "$place/home"

check() {
  local name=$1 launcher=$2 out="$place/home/Befunde $1 ü" log=$scratch/$1.log
  "${lab_pc[@]}" LOCPATH="$scratch/locale" "$launcher" demo --out "$out" >/dev/null 2>"$log" ||
    fail "$name: the demo failed: $(cat "$log")"
  [[ $(find "$out" -name '*.pdf' -size +10k | wc -l) -ge 3 ]] || fail "$name: reports are missing"

  # Without LOCPATH the locale is named but not installed, as it often is over SSH.
  printf 'FSC-A;SSC-A;CD19\n90000,5;41000;-12,25\n' >"$place/Röhrchen.csv"
  "${lab_pc[@]}" "$launcher" inspect "$place/Röhrchen.csv" --json 2>>"$log" | grep -q -- '-12\.25' ||
    fail "$name: a file with an accent was not read: $(cat "$log")"

  # These load the natives of SQLite and ND4J, and the parts of Java that only records need.
  local tubes=("$out"/*.fcs)
  "${lab_pc[@]}" "$launcher" import "${tubes[0]}" >/dev/null 2>>"$log" ||
    fail "$name: a file was not imported: $(cat "$log")"
  "${lab_pc[@]}" "$launcher" contrast --target "${tubes[0]}" --background "${tubes[1]}" \
    --method cvae --steps 2 --device nd4j --out "$out/Kontrast" >/dev/null 2>>"$log" ||
    fail "$name: ND4J did not run: $(cat "$log")"

  "${lab_pc[@]}" LOCPATH="$scratch/locale" "$launcher" 2>>"$log" &
  local window=$!
  children+=("$window")
  timeout 90 xdotool search --sync --onlyvisible --name Residua >/dev/null ||
    fail "$name: no window opened: $(cat "$log")"
  sleep 3
  kill "$window" || fail "$name: the window closed by itself: $(cat "$log")"
  wait "$window" || true
  [[ ! -e $place/home/.openjfx ]] || fail "$name: JavaFX ran its libraries from the home folder"

  ! grep -v 'Using incubator modules' "$log" || fail "$name: it printed the lines above"
  echo "ok: $name"
}

app=$(echo "$place"/archive/residua-*)
notices=$app/lib/app/THIRD-PARTY-NOTICES.txt
for jar in "$app"/lib/app/*.jar; do
  ! unzip -Z1 "$jar" | grep -E '\.(dll|dylib|jnilib)$|(BSD|Musl|Android)/.*\.so$' ||
    fail "$jar holds another platform's natives"
  library=$(basename "$jar" | sed -E 's/-[0-9].*//')
  [[ $library == residua-* ]] || grep -q ":$library:" "$notices" || fail "the notices lack $library"
done
grep -q 'END OF TERMS AND CONDITIONS' "$notices" || fail "the notices lack the licences' texts"
unzip -p "$app"/lib/app/residua-app-*.jar '*/manual/pages/docs/technician.md' >/dev/null ||
  fail "the window's help lacks the manual"
grep -q 'MimeType=application/vnd.isac.fcs' "$place"/deb/opt/residua/lib/*.desktop ||
  fail "the menu entry does not open FCS files"

uses_cache() {
  RESIDUA_JAVA_OPTIONS=-XX:AOTMode=on "$1" --version >/dev/null || fail "$1 cannot use its AOT cache"
}

uses_cache "$app/bin/residua"
check archive "$app/bin/residua"
if [[ ${1:-} == --install ]]; then
  apt-get install -y -qq "$deb" >/dev/null
  [[ -f /usr/share/applications/residua-residua.desktop ||
    -f /usr/local/share/applications/residua-residua.desktop ]] || fail "there is no menu entry"
  uses_cache /usr/bin/residua
  check deb /usr/bin/residua
  apt-get remove -y -qq residua >/dev/null
  [[ ! -e /opt/residua && ! -L /usr/bin/residua ]] || fail "removal left files behind"
else
  check deb "$place/deb/opt/residua/bin/residua"
fi
