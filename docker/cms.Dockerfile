FROM node:24-bookworm-slim
ENV NEXT_TELEMETRY_DISABLED=1
RUN npm install --global pnpm@10.34.10 && install -d -o node -g node /app /data
USER node
WORKDIR /app
COPY --chown=node:node . .
RUN pnpm install --frozen-lockfile --filter vitrina --filter "@vitrina/cms..."
WORKDIR /app/cms
RUN pnpm build

ENV NODE_ENV=production DATA_DIR=/data
EXPOSE 3001
CMD ["sh", "-c", "node --conditions=production --import tsx src/commands/prepare.ts && exec node node_modules/next/dist/bin/next start -H 0.0.0.0 -p 3001"]
