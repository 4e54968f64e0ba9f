name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: stable
      - if: runner.os == 'Linux'
        run: make test lint
      - if: runner.os != 'Linux'
        run: go test ./...

  release-files:
    # The oldest system at hand, since the packages need its C library or a later one.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: stable
      - run: make dist
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep -F "release = \"${GITHUB_REF_NAME#v}\"" main.go
      - uses: actions/upload-artifact@v4
        with:
          name: desktop
          path: dist/

  apk:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: stable
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
      - run: make android
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: dist/*.apk
