# docs/operators/deploying.md explains this file. Its values come from .env.

x-service: &service
  init: true
  restart: unless-stopped
  stop_grace_period: 45s
  # This driver rotates its files; the default one grows until the disk is full.
  logging: { driver: local }

x-front-variables: &front-variables
  PUBLIC_URL: &public-url ${PUBLIC_URL:-http://localhost:${PORT:-3000}}
  TRUSTED_PROXIES: ${TRUSTED_PROXIES:-}
  RATE_LIMITS: ${RATE_LIMITS:-}

x-cms: &cms
  build: { context: ., dockerfile: docker/cms.Dockerfile }
  environment:
    <<: *front-variables
    HOST: ${HOST:-}
    PORT: ${PORT:-}
    DATABASE_URI: mongodb://vitrina:${MONGODB_PASSWORD:-}@mongodb:27017/vitrina?replicaSet=vitrina&authSource=admin
    MONGODB_PASSWORD: ${MONGODB_PASSWORD:?make one with openssl rand -hex 32, and put it in .env}
    PAYLOAD_SECRET: ${PAYLOAD_SECRET:?make one with openssl rand -hex 32, and put it in .env}
    DEMO: ${DEMO:-}
    OWNER_EMAIL: ${OWNER_EMAIL:?put the first owner's email in .env}
    OWNER_PASSWORD: ${OWNER_PASSWORD:?put the first owner's password in .env}
    SMTP_URL: ${SMTP_URL:-}
    MAIL_FROM: ${MAIL_FROM:-}
    STRIPE_SECRET_KEY: ${STRIPE_SECRET_KEY:-}
    STRIPE_WEBHOOK_SECRET: ${STRIPE_WEBHOOK_SECRET:-}
    STRIPE_API_URL: ${STRIPE_API_URL:-}
    PAYPAL_CLIENT_ID: ${PAYPAL_CLIENT_ID:-}
    PAYPAL_CLIENT_SECRET: ${PAYPAL_CLIENT_SECRET:-}
    PAYPAL_WEBHOOK_ID: ${PAYPAL_WEBHOOK_ID:-}
    PAYPAL_API_URL: ${PAYPAL_API_URL:-}
    MERCADO_PAGO_ACCESS_TOKEN: ${MERCADO_PAGO_ACCESS_TOKEN:-}
    MERCADO_PAGO_WEBHOOK_SECRET: ${MERCADO_PAGO_WEBHOOK_SECRET:-}
    MERCADO_PAGO_API_URL: ${MERCADO_PAGO_API_URL:-}
    TWILIO_API_URL: ${TWILIO_API_URL:-}
    PUSH_API_URL: ${PUSH_API_URL:-}
    S3_BUCKET: ${S3_BUCKET:-}
    S3_ENDPOINT: ${S3_ENDPOINT:-}
    S3_REGION: ${S3_REGION:-}
    S3_ACCESS_KEY_ID: ${S3_ACCESS_KEY_ID:-}
    S3_SECRET_ACCESS_KEY: ${S3_SECRET_ACCESS_KEY:-}

services:
  mongodb:
    <<: *service
    build: { context: ., dockerfile: docker/mongodb.Dockerfile }
    networks: [database]
    volumes:
      - database:/data/db
      - database-key:/data/configdb

  # Runs once before each start. It checks the variables of every service, so a bad one stops them all.
  setup:
    <<: *cms
    command: [vitrina, set-up-database]
    network_mode: service:mongodb
    healthcheck: { disable: true }
    depends_on:
      mongodb: { condition: service_healthy }

  cms:
    <<: [*service, *cms]
    networks: [database, shop]
    volumes:
      - data:/data
      - backups:/backups
    depends_on:
      setup: { condition: service_completed_successfully }

  storefront:
    <<: *service
    build: { context: ., dockerfile: docker/storefront.Dockerfile }
    environment:
      <<: *front-variables
      CMS_URL: http://cms:3001
    networks: [shop, front]
    ports:
      - ${HOST:-127.0.0.1}:${PORT:-3000}:3000
    depends_on:
      cms: { condition: service_healthy }

  caddy:
    <<: *service
    profiles: [https]
    build: { context: ., dockerfile: docker/caddy.Dockerfile }
    environment:
      PUBLIC_URL: *public-url
    networks: [front]
    ports:
      - 80:80
      - 443:443
      - 443:443/udp
    volumes:
      - certificates:/data
    depends_on:
      storefront: { condition: service_healthy }

networks:
  database: { internal: true }
  shop:
  front:

volumes:
  database:
  database-key:
  data:
  backups:
  certificates:
