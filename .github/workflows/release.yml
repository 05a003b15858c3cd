# Tests every change. For a tag such as v1.0.0, also publishes the zip and the floppy images.
name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

jobs:
  test:
    runs-on: ubuntu-latest
    container: rust:1.95.0-trixie
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: rustup component add rustfmt clippy
      - run: .ci/run
      - if: startsWith(github.ref, 'refs/tags/v')
        run: cargo test --test command install -- --ignored
      - run: cargo run -- dist dist --image 720,1440
      - uses: actions/upload-artifact@v4
        with:
          name: pilota
          path: |
            dist/pilota.zip
            dist/*.img

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: pilota
      - run: >-
          gh release create "$GITHUB_REF_NAME" pilota.zip ./*.img --title "Pilota $GITHUB_REF_NAME"
          --notes "The disks hold no DOS and do not boot. Start DOS 2.0 or later, then type PILOTA."
