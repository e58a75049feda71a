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
        os: [ubuntu-24.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - run: mvn --batch-mode --no-transfer-progress -Pinstaller -DskipTests package
      - name: Run the Linux packages as a lab PC would
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq xvfb xdotool unzip locales libgtk-3-0t64
          sudo installer/check-linux.sh --install
      - name: Install the Windows package, and run it and the checkout's launcher
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          $package = (Get-Item installer/target/*.msi).FullName
          Start-Process msiexec -Wait -ArgumentList '/i', $package, '/quiet'
          & "$env:ProgramFiles/Residua/residua-cli.exe" demo --out "$env:RUNNER_TEMP/demo"
          if (-not (Test-Path "$env:ProgramFiles/Residua/bin/glass.dll")) { throw "JavaFX would run its libraries from the home folder" }
          ./residua.cmd --version
      - name: Run the macOS package
        if: runner.os == 'macOS'
        run: |
          hdiutil attach installer/target/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/disk"
          "$RUNNER_TEMP/disk/Residua.app/Contents/MacOS/Residua" demo --out "$RUNNER_TEMP/demo"
      - uses: actions/upload-artifact@v7
        with:
          name: residua-${{ runner.os }}
          if-no-files-found: error
          path: |
            installer/target/*.deb
            installer/target/*.tar.gz
            installer/target/*.msi
            installer/target/*.dmg
