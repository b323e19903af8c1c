#!/usr/bin/env bash
# Runs a study on a private Spark cluster that lives inside one SLURM allocation.
# Activate Verbarium's environment, which every node must see, and pass the arguments of `verbarium run`:
#
#   sbatch --nodes 4 conf/slurm/verbarium.sbatch corpus/ --out out
#
#SBATCH --job-name=verbarium
#SBATCH --nodes=2
#SBATCH --ntasks-per-node=1
#SBATCH --cpus-per-task=16
#SBATCH --mem=48G
#SBATCH --time=04:00:00
set -euo pipefail

PYSPARK_PYTHON=$(python -c 'import sys, verbarium; print(sys.executable)')
JAVA_HOME=$(python -c 'from verbarium.engine.java import find_java_home; print(find_java_home() or "")')
: "${JAVA_HOME:?Spark needs Java: run verbarium install-java}"
SPARK_HOME=$(python -c 'from pyspark.find_spark_home import _find_spark_home; print(_find_spark_home())')
host=${SPARK_MASTER_HOST:-$(hostname)}
port=${SPARK_MASTER_PORT:-$((20000 + SLURM_JOB_ID % 10000))}

# The secret lives in a folder that only you can read. It is on no command line.
private=$(mktemp -d "${SLURM_SUBMIT_DIR:-$PWD}/.spark-$SLURM_JOB_ID-XXXXXX")
finish() {
  # shellcheck disable=SC2046
  kill $(jobs -p) 2>/dev/null || true
  wait
  rm -rf "$private"
}
trap finish EXIT
trap 'exit 143' TERM

# Your own defaults come first, so that the lines below win over them.
if [ -f "${SPARK_CONF_DIR:-}/spark-defaults.conf" ]; then
  cp "$SPARK_CONF_DIR/spark-defaults.conf" "$private/"
fi
cat >>"$private/spark-defaults.conf" <<EOF

spark.master spark://$host:$port
spark.authenticate true
spark.authenticate.secret $(python -c 'import secrets; print(secrets.token_hex(32))')
spark.network.crypto.enabled true
spark.network.crypto.authEngineVersion 2
spark.network.crypto.cipher AES/GCM/NoPadding
spark.master.rest.enabled false
spark.ui.enabled false
spark.ui.killEnabled false
spark.master.ui.decommission.allow.mode DENY
EOF
export PYSPARK_PYTHON JAVA_HOME SPARK_HOME SPARK_CONF_DIR=$private

# A master and its workers always serve a status page. It follows SPARK_LOCAL_IP, so it stays on loopback, while
# --host gives the address for their authenticated traffic.
SPARK_LOCAL_IP=127.0.0.1 "$SPARK_HOME/bin/spark-class" org.apache.spark.deploy.master.Master \
  --host "$host" --port "$port" --webui-port 0 >"$private/master.log" 2>&1 &
master=$!
until grep -q "New state: ALIVE" "$private/master.log"; do
  kill -0 "$master" 2>/dev/null || { cat "$private/master.log" >&2; exit 1; }
  sleep 1
done

# shellcheck disable=SC2016
srun --overlap --ntasks="$SLURM_JOB_NUM_NODES" --ntasks-per-node=1 --cpus-per-task="$SLURM_CPUS_PER_TASK" bash -c '
  work=$(mktemp -d)
  finish() { kill $! 2>/dev/null; wait; rm -rf "$work"; }
  trap finish EXIT
  SPARK_LOCAL_IP=127.0.0.1 SPARK_LOCAL_DIRS=$work "$SPARK_HOME/bin/spark-class" org.apache.spark.deploy.worker.Worker \
    --host "${SPARK_WORKER_HOST:-$(hostname)}" --cores "$SLURM_CPUS_PER_TASK" --webui-port 0 --work-dir "$work" "$0" &
  wait
' "spark://$host:$port" >"$private/workers.log" 2>&1 &

python -m verbarium run --set spark.connect_seconds=180 "$@" &
wait $! || { status=$?; grep -h -E "ERROR|error" "$private"/*.log | tail -n 20 >&2 || true; exit $status; }
