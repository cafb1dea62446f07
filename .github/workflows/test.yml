name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container:
      image: python:3.11-bookworm # Debian, as Ubuntu has its browsers only as snaps
      options: --init --privileged # the tests of privacy make network namespaces
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: script/test

  laptops:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows-latest, run: script/run.cmd, python: .venv/Scripts/python }
          - { system: macos-latest, run: script/run, python: .venv/bin/python }
          - { system: macos-15-intel, run: script/run, python: .venv/bin/python }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    env:
      VOICE_HOST_PACKAGES: test
    steps:
      - uses: actions/checkout@v5
      - name: Set up, as a user's first start does
        run: ${{ matrix.run }} models get
      - name: A spoken game with Piper
        run: ${{ matrix.run }} demo yogi --voice piper --audio-out piper.wav
      - name: A spoken game with the system's voice
        run: ${{ matrix.run }} demo yogi --voice system --audio-out system.wav
      - name: The tests that need no Linux
        run: ${{ matrix.python }} -m pytest --numprocesses=auto @tests/any-system.txt
