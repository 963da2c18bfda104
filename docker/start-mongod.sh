#!/bin/sh
set -eu

# A replica set with authentication needs a key that only mongod can read, even with one member.
if [ ! -s "$KEY_FILE" ]; then
  (umask 077 && head -c 384 /dev/urandom | base64 >"$KEY_FILE")
fi

# The default cache and oplog, half of the memory and 5% of the disk, suit a machine of its own.
exec mongod --replSet=vitrina --auth --keyFile="$KEY_FILE" --nounixsocket --quiet \
  --wiredTigerCacheSizeGB=0.5 --oplogSize=256 \
  --setParameter=shutdownTimeoutMillisForSignaledShutdown=0 "$@"
