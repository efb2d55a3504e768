#!/bin/sh
# Runs a command in a network of its own that has only 127.0.0.1, if this machine allows that. Cluster API's manager has
# no flag that keeps its webhook server off the other interfaces. Elsewhere, the suite checks where the manager listens.
if unshare --map-root-user --net ip link set lo up 2>/dev/null; then
  exec unshare --map-root-user --net sh -c 'ip link set lo up && exec "$@"' sh "$@"
fi
exec "$@"
