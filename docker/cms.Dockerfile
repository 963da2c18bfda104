FROM node:24-bookworm-slim AS base
ENV NEXT_TELEMETRY_DISABLED=1
WORKDIR /app

FROM base AS packages
RUN npm install --global pnpm@10.34.10
COPY package.json pnpm-lock.yaml pnpm-workspace.yaml ./
COPY cli/package.json cli/
COPY cms/package.json cms/
COPY shared/package.json shared/
RUN pnpm install --frozen-lockfile --prod --filter "@vitrina/cli..." --filter "@vitrina/cms..."

FROM packages AS build
RUN CI=1 pnpm install --frozen-lockfile --filter vitrina --filter "@vitrina/cms..."
COPY tsconfig.base.json ./
COPY shared shared
COPY cms cms
RUN cd cms && npm run build && rm -rf .next/cache

FROM base
RUN install -d -o node -g node -m 700 /data /backups && ln -s /app/cli/container/vitrina.js /usr/local/bin/vitrina
COPY --from=packages /app ./
COPY tsconfig.base.json ./
COPY shared shared
COPY cms cms
COPY cli cli
COPY --from=build --chown=node:node /app/cms/.next cms/.next
ENV NODE_ENV=production DATA_DIR=/data BACKUP_DIR=/backups CMS_HOST=0.0.0.0 CMS_PORT=3001
USER node
WORKDIR /data
EXPOSE 3001
HEALTHCHECK --interval=10s --timeout=10s --start-period=10m \
  CMD ["node", "--eval", "fetch(`http://127.0.0.1:${process.env.CMS_PORT}/api/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["vitrina", "start"]
