name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    steps:
      - name: Keep line ends as they are, since files go into the binary
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check that the tag is the version
        shell: bash
        run: |
          if ! grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml; then
            echo "::error::Cargo.toml has another version than $GITHUB_REF_NAME. Set it, and tag again."
            exit 1
          fi
      - name: Get Rust
        run: |
          rustup toolchain install 1.95 --profile minimal --no-self-update
          rustup default 1.95
      - name: Build the binary, and on Linux the image
        run: cargo xtask ${{ runner.os == 'Linux' && 'image' || 'dist' }}
      - name: Check that it serves
        shell: bash
        run: |
          target/dist/chapter-oracle serve --data "$RUNNER_TEMP/data" &
          curl --fail --silent --show-error --retry 10 --retry-connrefused --output page.html http://127.0.0.1:3000/
          grep -q "Fireside Tales" page.html
          target/dist/chapter-oracle health
          kill $!
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/dist/*.tar.gz
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Push one image for both processors to this repository's packages
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}
          buildah manifest create both
          for archive in *-image.tar.gz; do
            gunzip --keep "$archive"
            buildah manifest add both "docker-archive:${archive%.gz}"
          done
          buildah login --username "$GITHUB_ACTOR" --password-stdin ghcr.io <<<"$GH_TOKEN"
          # Only Docker's format has a place for the health check.
          for tag in "${GITHUB_REF_NAME#v}" latest; do
            buildah manifest push --all --format v2s2 both "docker://$image:$tag"
          done
      - name: Publish the archives and their checksums
        run: |
          sha256sum -- *.tar.gz > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes -- *.tar.gz SHA256SUMS
