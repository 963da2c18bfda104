FROM mongo:8.0
COPY docker/start-mongod.sh /usr/local/bin/
ENV KEY_FILE=/data/configdb/key
# The image turns on a memory cache that crashes on Linux 6.19 and later (SERVER-121912).
ENV GLIBC_TUNABLES=glibc.pthread.rseq=1
USER mongodb
HEALTHCHECK --interval=10s --start-period=2m CMD ["bash", "-c", "</dev/tcp/127.0.0.1/27017"]
ENTRYPOINT ["sh", "/usr/local/bin/start-mongod.sh"]
CMD ["--dbpath=/data/db", "--bind_ip_all"]
