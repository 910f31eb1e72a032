# Builds the mod against the real game, and runs its GameTests in a real server.
name: mod

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  neoforge:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 21
      - uses: gradle/actions/setup-gradle@v4
        with:
          gradle-version: 9.2.1

      - name: Build the mod
        run: gradle --project-dir mod/neoforge build
      - uses: actions/upload-artifact@v4
        with:
          name: src2mc-neoforge
          path: mod/neoforge/build/libs/*.jar

      - name: Compile the demo campaign
        run: |
          rustup update stable
          cargo +stable run --locked --bin src2mcc -- build testdata/demo --no-schematics

      # A server that fails to load its mods can exit with 0, so the log must say that the tests passed.
      - name: Run the GameTests
        run: |
          gradle --project-dir mod/neoforge runGameTestServer
          grep -E 'All [1-9][0-9]* required tests passed' mod/neoforge/run/gametest/logs/latest.log
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: server-logs
          path: mod/neoforge/run/gametest/logs
