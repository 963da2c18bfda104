FROM caddy:2-alpine
RUN adduser -D -H -u 1000 proxy && chown -R proxy /data /config
COPY docker/Caddyfile /etc/caddy/Caddyfile
USER proxy
HEALTHCHECK --interval=10s CMD ["wget", "-q", "-O", "/dev/null", "http://127.0.0.1:2019/config/"]
# Caddy would read a final slash as the only path to serve.
CMD ["sh", "-c", "PUBLIC_URL=${PUBLIC_URL%/} exec caddy run --config /etc/caddy/Caddyfile --adapter caddyfile"]
