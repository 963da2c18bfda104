FROM node:24-bookworm-slim
RUN npm install --global pnpm@10.34.10 && install -d -o node -g node /app
USER node
WORKDIR /app
COPY --chown=node:node . .
RUN pnpm install --frozen-lockfile --filter vitrina --filter "@vitrina/storefront..."
WORKDIR /app/storefront
RUN pnpm build

ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000
EXPOSE 3000
CMD ["node", "build/main.js"]
