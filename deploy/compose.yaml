# Copy example.env to .env and fill it in. Then, in this folder: docker compose up --build --detach

x-role: &role
  image: vegas-solitaire
  pull_policy: never
  env_file: .env
  environment:
    DATABASE_URL: postgres://vegas:${POSTGRES_PASSWORD:?set it in .env}@postgres/vegas
    CELERY_BROKER_URL: redis://redis/0
    CACHE_URL: redis://redis/1
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  stop_grace_period: 30s
  depends_on:
    migrate: {condition: service_completed_successfully}

services:
  postgres:
    image: postgres:17
    # A statement that fails may hold a secret deal, so it is kept out of the log.
    command: [postgres, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    environment:
      POSTGRES_USER: vegas
      POSTGRES_DB: vegas
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    shm_size: 512m
    restart: unless-stopped
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, vegas]
      interval: 5s
      retries: 20

  # It holds only nudges and counters, so it keeps nothing on disk.
  redis:
    image: redis:7
    command: [redis-server, --save, "", --appendonly, "no"]
    restart: unless-stopped
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  migrate:
    <<: *role
    build: {context: .., dockerfile: deploy/Dockerfile}
    command: [migrate]
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}

  web:
    <<: *role
    command: [web, --host, 0.0.0.0]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      timeout: 5s

  worker:
    <<: *role
    command: [worker]

  solver:
    <<: *role
    command: [solver]
    volumes: ["solver:/var/lib/vegas"]

  beat:
    <<: *role
    command: [beat]

  proxy:
    image: caddy:2
    environment:
      VEGAS_PUBLIC_URL: ${VEGAS_PUBLIC_URL:?set it in .env}
      VEGAS_UPSTREAM: web:8000
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    restart: unless-stopped
    depends_on: [web]

volumes:
  postgres:
  solver:
  certificates:
