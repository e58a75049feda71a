#!/bin/sh
# Remakes the manual's pictures from the demo lab. Every screen is left in app/target/screenshots.
# To look at them otherwise, add -Dresidua.dark=true or -Dresidua.size=1920x998 (a maximised window
# on a 1080-line monitor, and the tallest that JavaFX draws without a display).
# quality-control.png is the control-runs.png of QualityPaneTest, run with -Dresidua.pictures=DIR.
set -eu
cd "$(dirname "$0")/../.."
mvn -q -B -Pacceptance -Dchecks.skip=true -pl app -am test \
  -Dtest=ScreenshotsTest -Dsurefire.failIfNoSpecifiedTests=false "$@"
[ $# -eq 0 ] || exit 0
for picture in docs/images/*.png; do
  fresh="app/target/screenshots/$(basename "$picture")"
  [ ! -f "$fresh" ] || cp "$fresh" "$picture"
done
