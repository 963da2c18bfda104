FROM node:24-bookworm-slim AS base
WORKDIR /app

FROM base AS packages
RUN npm install --global pnpm@10.34.10
COPY package.json pnpm-lock.yaml pnpm-workspace.yaml ./
COPY shared/package.json shared/
COPY storefront/package.json storefront/
RUN pnpm install --frozen-lockfile --prod --filter "@vitrina/storefront..."

FROM packages AS build
RUN CI=1 pnpm install --frozen-lockfile --filter vitrina --filter "@vitrina/storefront..."
COPY tsconfig.base.json ./
COPY shared shared
COPY storefront storefront
RUN cd storefront && npm run build

FROM base
COPY --from=packages /app ./
COPY --from=build /app/storefront/build storefront/build
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000
USER node
WORKDIR /app/storefront
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=10s --start-period=1m \
  CMD ["node", "--eval", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["node", "--v8-pool-size=0", "build/main.js", "--watchdog"]
