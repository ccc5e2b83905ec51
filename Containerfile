# Tactix with Stockfish, serving the database in /data. docs/install.md says how to run it.
ARG BASE=docker.io/library/debian:trixie-slim

FROM $BASE AS build
WORKDIR /tactix
COPY scripts/setup scripts/
RUN scripts/setup && apt-get install -y -qq --no-install-recommends ccache dpkg-dev file
COPY . .
RUN --mount=type=cache,target=/var/cache/ccache \
    CCACHE_DIR=/var/cache/ccache scripts/build && cd build && cpack -G DEB

FROM $BASE
# A fixed number, so that a volume keeps its owner from one image to the next.
RUN useradd --uid 10001 --user-group --home-dir /data --shell /usr/sbin/nologin tactix \
    && install -d -o tactix -g tactix /data
RUN --mount=type=bind,from=build,source=/tactix/build,target=/mnt \
    apt-get update -qq \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        /mnt/tactix_*.deb ca-certificates caddy curl nats-server tini \
    && rm -rf /var/lib/apt/lists/*
COPY packaging/container/ /usr/local/bin/
COPY packaging/Caddyfile /etc/tactix/

USER 10001:10001
ENV TACTIX_DB=/data/tactix.db XDG_CACHE_HOME=/tmp/cache LANG=C.UTF-8
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["tactix-health"]
ENTRYPOINT ["tini", "--"]
CMD ["tactix-site"]
