name: vitrina

services:
  mongodb:
    image: mongo:8.0
    command: [--replSet, vitrina, --bind_ip_all, --quiet]
    restart: unless-stopped
    volumes:
      - database:/data/db
    healthcheck:
      # Also forms the replica set, which transactions need, the first time.
      test:
        - CMD
        - mongosh
        - --quiet
        - --eval
        - >-
          try { rs.status() }
          catch { rs.initiate({ _id: 'vitrina', members: [{ _id: 0, host: 'mongodb:27017' }] }) }
          quit(db.hello().isWritablePrimary ? 0 : 1)
      interval: 10s
      start_period: 1m

  cms:
    build: { context: ., dockerfile: docker/cms.Dockerfile }
    init: true
    restart: unless-stopped
    environment:
      DATABASE_URI: mongodb://mongodb:27017/vitrina?replicaSet=vitrina
      PAYLOAD_SECRET: ${PAYLOAD_SECRET:?put 32 or more random characters in .env}
      PUBLIC_URL: &public-url ${PUBLIC_URL:-http://localhost:${PORT:-3000}}
      OWNER_EMAIL: ${OWNER_EMAIL:?put the first owner's email in .env}
      SMTP_URL: ${SMTP_URL:-}
      MAIL_FROM: ${MAIL_FROM:-}
      OWNER_PASSWORD: ${OWNER_PASSWORD:?put the first owner's password in .env}
      STRIPE_SECRET_KEY: ${STRIPE_SECRET_KEY:-}
      STRIPE_WEBHOOK_SECRET: ${STRIPE_WEBHOOK_SECRET:-}
      PAYPAL_CLIENT_ID: ${PAYPAL_CLIENT_ID:-}
      PAYPAL_CLIENT_SECRET: ${PAYPAL_CLIENT_SECRET:-}
      PAYPAL_WEBHOOK_ID: ${PAYPAL_WEBHOOK_ID:-}
      PAYPAL_API_URL: ${PAYPAL_API_URL:-}
      DEMO: ${DEMO:-0}
    volumes:
      - data:/data
    depends_on:
      mongodb: { condition: service_healthy }
    healthcheck:
      test:
        - CMD
        - node
        - --eval
        - "fetch('http://127.0.0.1:3001/api/health').then((r) => process.exit(r.ok ? 0 : 1))"
      interval: 10s
      start_period: 5m

  storefront:
    build: { context: ., dockerfile: docker/storefront.Dockerfile }
    init: true
    restart: unless-stopped
    environment:
      CMS_URL: http://cms:3001
      PUBLIC_URL: *public-url
    ports:
      - ${HOST:-127.0.0.1}:${PORT:-3000}:3000
    depends_on:
      cms: { condition: service_healthy }

volumes:
  database:
  data:
