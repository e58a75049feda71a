name: Installers

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu on offer, so that the package's dependencies exist on newer ones.
        os: [ubuntu-22.04, windows-2022, macos-14]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - run: mvn --batch-mode --no-transfer-progress -Pinstaller -DskipTests package
      - name: Run the Linux packages as a lab PC would
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq xvfb xdotool unzip locales libgtk-3-0
          sudo installer/check-linux.sh --install
      - uses: actions/upload-artifact@v4
        with:
          name: residua-${{ runner.os }}
          if-no-files-found: error
          path: |
            installer/target/*.deb
            installer/target/*.tar.gz
            installer/target/*.msi
            installer/target/*.dmg
