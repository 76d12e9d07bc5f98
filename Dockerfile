# The server, with no window. This has never been built by Docker: see docs/hosting.md.
FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --locked --package connect4 --no-default-features --profile packaged

FROM debian:bookworm-slim
COPY --from=build /source/target/packaged/connect4 /usr/local/bin/
RUN useradd --system --uid 10001 connect4 && install -d -o connect4 -m 0700 /data
USER connect4
VOLUME /data
EXPOSE 8044
ENTRYPOINT ["connect4", "serve", "--host", "0.0.0.0", "--data", "/data"]
