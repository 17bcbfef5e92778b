#!/usr/bin/env bash
# The whole way round, on a copy of this folder: a bad answer is flagged, reviewed and exported,
# the gate fails on it, the bot is fixed, and the gate says so.
#
#   bash examples/support_bot/round_trip.sh BROKERS NEW_TOPIC
set -euo pipefail
export RAG_SIDECAR_BROKERS=${1:?the brokers, such as localhost:9092} RAG_SIDECAR_JUDGE=words
topic=${2:?a topic for the events}
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -r "$work"' EXIT
cp "$(dirname "$0")"/{bot.py,prompt.txt} "$work"
cd "$work"

echo "== The bot answers, and the sidecar flags what it invents"
python bot.py "$RAG_SIDECAR_BROKERS" "$topic"
rag-sidecar run --topic "$topic" --group "$topic" --from-beginning --sample-rate 1 \
  --flagged flagged.jsonl --listen 127.0.0.1:0 &
for _ in $(seq 120); do
  grep -qs chat-1 flagged.jsonl && break
  sleep 1
done
kill $! && wait $!

echo "== A case is accepted with a correction, and exported"
rag-sidecar golden collect flagged.jsonl --queue review.db
rag-sidecar golden accept chat-1 --queue review.db --unfaithful \
  --answer "Refunds are issued within 5 business days." --relevant refunds
rag-sidecar golden export --queue review.db --output golden.jsonl

echo "== The gate fails on it"
status=0
rag-sidecar test golden.jsonl --target bot:answer --save-baseline baseline.json || status=$?
((status == 1))

echo "== The prompt is fixed, and the gate says so"
echo '{article}' >prompt.txt
rag-sidecar test golden.jsonl --target bot:answer --baseline baseline.json
