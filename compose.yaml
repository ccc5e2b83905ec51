# docs/install.md describes these services, and the variables that a file .env may set.
x-image: &image
  image: localhost/tactix
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: [no-new-privileges]
  environment:
    TACTIX_HOST: ${TACTIX_HOST:-}
    TACTIX_NATS_TOKEN: ${TACTIX_NATS_TOKEN:-}
    TACTIX_SAMPLES: ${TACTIX_SAMPLES:-yes}

services:
  tactix:
    <<: *image
    build:
      context: .
      dockerfile: Containerfile
    command: tactix-site ${TACTIX_OPTIONS:-}
    ports: ["${TACTIX_LISTEN:-127.0.0.1:8080}:8080"]
    volumes: ["data:/data"]
    # Also here, because Podman's default image format drops the image's own.
    healthcheck:
      test: [CMD, tactix-health]
      start_period: 30s

  # Caddy, with a certificate for TACTIX_HOST.
  https:
    <<: *image
    profiles: [https]
    pull_policy: never
    command: tactix-https
    ports: ["80:8080", "443:8443"]
    volumes: ["certificates:/data"]
    depends_on: [tactix]
    healthcheck: { disable: true }

  # With TACTIX_OPTIONS="--nats nats://nats:4233", the site uses these workers too.
  nats:
    <<: *image
    profiles: [cluster]
    pull_policy: never
    command: tactix-nats
    # After SIGTERM, NATS 2.10 exits with status 1 even from an orderly stop.
    stop_signal: SIGINT
    healthcheck: { disable: true }

  worker:
    <<: *image
    profiles: [cluster]
    pull_policy: never
    command: tactix worker --nats nats://nats:4233 --jobs 1
    depends_on: [nats]
    healthcheck: { disable: true }

volumes:
  certificates:
  data:
