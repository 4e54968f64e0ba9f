name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - if: runner.os == 'Linux'
        run: make test test-clipboard test-web lint
        env:
          CHROMIUM: /usr/bin/google-chrome
      - if: runner.os == 'macOS'
        run: go test -timeout 30m ./...
      - if: runner.os == 'Windows'
        run: |
          go build -ldflags '-H windowsgui' -o "$PUZZLEBOX_EXE" .
          go test -timeout 30m ./...
        env:
          PUZZLEBOX_EXE: ${{ runner.temp }}\puzzlebox.exe

  desktop:
    runs-on: ubuntu-latest
    # The packages need the C library that they were built with, or a later one.
    container: debian:12
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: make dist
      - uses: actions/upload-artifact@v7
        with:
          name: release-desktop
          path: dist/

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: make macos
      - uses: actions/upload-artifact@v7
        with:
          name: release-macos
          path: dist/

  android:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - name: Build with a key made for the occasion
        if: github.ref_type != 'tag'
        run: make android
      - name: Build with the key of releases
        if: github.ref_type == 'tag'
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE }}
          ANDROID_KEYSTORE: ${{ runner.temp }}/release.keystore
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          base64 --decode <<<"${KEYSTORE_BASE64:?the secret ANDROID_KEYSTORE is not set}" >"$ANDROID_KEYSTORE"
          make android
          rm "$ANDROID_KEYSTORE"
      - uses: actions/upload-artifact@v7
        with:
          name: release-android
          path: dist/

  emulator:
    needs: android
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          name: release-android
          path: dist
      - name: Let the emulator use the processor's virtualisation
        run: sudo chmod 666 /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          arch: x86_64
          profile: pixel_6
          script: scripts/android-emulator.sh dist/*.apk screenshots
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: android-screenshots
          path: screenshots/

  release:
    if: github.ref_type == 'tag'
    needs: [test, desktop, macos, android, emulator]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - name: Check that the tag is the version
        run: grep -F "release = \"${GITHUB_REF_NAME#v}\"" main.go
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
          path: dist
      - name: Publish every file, with the version's part of the changelog
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          version=${GITHUB_REF_NAME#v}
          awk -v version="$version" '/^## / { wanted = $2 == version; next } wanted' CHANGELOG.md >notes.md
          (cd dist && sha256sum -- *) >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --title "Puzzlebox $version" --notes-file notes.md dist/* SHA256SUMS
