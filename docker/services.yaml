# What compose.yaml and compose.cluster.yaml share. Start one of those, not this file.
services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    environment:
      DATABASE_URL: postgres://bluffhouse@postgres:5432/bluffhouse
      # Outside the URL, a password may hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in docker/.env, to what `openssl rand -hex 24` prints}
      ADMIN_PASSWORD: ${ADMIN_PASSWORD:?set it in docker/.env, to the first password of the account "admin"}
      # An empty setting counts as unset.
      METRICS_TOKEN: ${METRICS_TOKEN:-}
      SIGN_UP: ${SIGN_UP:-}
      GUESTS: ${GUESTS:-}
      WEBHOOK_PRIVATE_ADDRESSES: ${WEBHOOK_PRIVATE_ADDRESSES:-}
      OIDC_ISSUER: ${OIDC_ISSUER:-}
      OIDC_CLIENT_ID: ${OIDC_CLIENT_ID:-}
      OIDC_CLIENT_SECRET: ${OIDC_CLIENT_SECRET:-}
      OIDC_NAME: ${OIDC_NAME:-}
      OIDC_SCOPES: ${OIDC_SCOPES:-}
      OIDC_SIGN_UP: ${OIDC_SIGN_UP:-}
      OIDC_ROLE_CLAIM: ${OIDC_ROLE_CLAIM:-}
      OIDC_ADMIN_VALUES: ${OIDC_ADMIN_VALUES:-}
      OIDC_MODERATOR_VALUES: ${OIDC_MODERATOR_VALUES:-}
      STAFF_TOTP: ${STAFF_TOTP:-}
      STAFF_SESSION_HOURS: ${STAFF_SESSION_HOURS:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
    networks: [default, storage]
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    stop_grace_period: 30s
    restart: unless-stopped
    logging: &logging
      driver: local # Docker's default driver never rotates its files.

  postgres:
    image: postgres:18-bookworm
    user: postgres
    environment:
      POSTGRES_USER: bluffhouse
      POSTGRES_DB: bluffhouse
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in docker/.env, to what `openssl rand -hex 24` prints}
      # As in the embedded Postgres: a newer image's C library then cannot change the order of an index.
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C
    volumes: [postgres:/var/lib/postgresql]
    networks: [storage]
    shm_size: 256mb
    healthcheck:
      # Over TCP, since the server that first sets up the folder listens only on a socket file.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=bluffhouse]
      interval: 5s
      start_period: 60s
    stop_grace_period: 60s
    restart: unless-stopped
    logging: *logging

  eventstore:
    image: eventstore/eventstore:23.10.7-bookworm-slim
    user: eventstore
    environment:
      # No TLS and no accounts: only the servers and Postgres share its network.
      EVENTSTORE_INSECURE: 'true'
      EVENTSTORE_NODE_IP: 0.0.0.0
      EVENTSTORE_REPLICATION_IP: 0.0.0.0
      EVENTSTORE_DISCOVER_VIA_DNS: 'false'
      EVENTSTORE_RUN_PROJECTIONS: None
      EVENTSTORE_DISABLE_LOG_FILE: 'true'
      EVENTSTORE_TELEMETRY_OPTOUT: 'true'
    networks: [storage]
    healthcheck:
      test: [CMD, curl, --fail, --silent, http://127.0.0.1:2113/health/live]
      interval: 5s
      start_period: 120s
    stop_grace_period: 60s
    # Not on-failure: after an election, a node may shut itself down to trim its log, and must be started again.
    restart: unless-stopped
    logging: *logging
