FROM docker.io/library/rust:1.95-trixie AS build
# npm fetches wasm-opt.
RUN apt-get update && apt-get install -y --no-install-recommends musl-tools npm
WORKDIR /source
COPY . .
RUN cargo xtask image --files-only

# `cargo xtask image` makes its image from this stage alone.
FROM scratch
COPY --from=build /source/target/image/files/ /
# /data is the only folder that can be written, so temporary files go there too.
ENV PATH=/bin \
    TMPDIR=/data \
    CHAPTER_ORACLE_ADDR=0.0.0.0:3000 \
    CHAPTER_ORACLE_BOOKS=/books \
    CHAPTER_ORACLE_DATA=/data
USER 65532:65532
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=60s --timeout=10s CMD ["/bin/chapter-oracle", "health"]
ENTRYPOINT ["/bin/chapter-oracle"]
