# On KurrentDB:   ANNALS_ADMIN_KEY=... docker compose up --build
# On PostgreSQL:  ANNALS_ADMIN_KEY=... docker compose up --build annals-postgres
#
# Neither store publishes a port: KurrentDB has no authentication in insecure mode.
name: annals

x-annals: &annals
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s

x-admin-key: &admin-key ${ANNALS_ADMIN_KEY:?choose a secret, which creating a campaign will need}

services:
  annals:
    <<: *annals
    environment:
      ANNALS_ADMIN_KEY: *admin-key
      ANNALS_STORE: kurrentdb://kurrentdb:2113?tls=false
    ports:
      - 127.0.0.1:3000:3000
    depends_on:
      kurrentdb:
        condition: service_healthy

  kurrentdb:
    # This image is for amd64 only. On ARM it runs emulated, unless these variables name another.
    image: ${KURRENTDB_IMAGE:-docker.kurrent.io/kurrent-lts/kurrentdb}:${KURRENTDB_TAG:-latest}
    platform: ${KURRENTDB_PLATFORM:-linux/amd64}
    restart: unless-stopped
    environment:
      KURRENTDB_CLUSTER_SIZE: '1'
      KURRENTDB_INSECURE: 'true'
      KURRENTDB_TELEMETRY_OPTOUT: 'true'
    volumes:
      - kurrentdb:/var/lib/kurrentdb
    healthcheck:
      test: [CMD, curl, --fail, --silent, 'http://localhost:2113/health/live']
      interval: 5s
      timeout: 5s
      retries: 24

  annals-postgres:
    <<: *annals
    profiles: [postgres]
    environment:
      ANNALS_ADMIN_KEY: *admin-key
      ANNALS_STORE: postgres://annals@postgres/annals
      PGPASSWORD: ${POSTGRES_PASSWORD:-annals}
    ports:
      - 127.0.0.1:3001:3000
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    profiles: [postgres]
    restart: unless-stopped
    environment:
      POSTGRES_USER: annals
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-annals}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens only on a socket, and then stops.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=annals]
      interval: 5s
      timeout: 5s
      retries: 24

volumes:
  kurrentdb:
  postgres:
