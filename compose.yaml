# Put the tokens and a POSTGRES_PASSWORD (letters and digits) in .env, then: docker compose up -d
# For the web console, add SAYWELL_PUBLIC_URL, and point your proxy at 127.0.0.1:8080, or at PORT.
x-saywell: &saywell
  build: {context: ., args: {REQUIREMENTS: "${REQUIREMENTS:-requirements.txt}"}}
  env_file: .env
  environment:
    DATABASE_URL: postgresql://saywell:${POSTGRES_PASSWORD:?set it in .env}@database/saywell
    SAYWELL_HOME: /data
    PORT: ${PORT:-8080}
  volumes: ["home:/data"]
  depends_on:
    database: {condition: service_healthy}
  init: true
  restart: unless-stopped
  stop_grace_period: 30s

services:
  bot:
    <<: *saywell
    command: saywell serve
    ports: ["127.0.0.1:${PORT:-8080}:${PORT:-8080}"]
  worker:
    <<: *saywell
    command: saywell worker
    deploy: {replicas: 2}
  database:
    image: postgres:15
    environment:
      POSTGRES_USER: saywell
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U saywell
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  home:
  database:
