"""The peer of bench.js prior: times sentence-transformers on the CPU, leaving out its start and the model's load."""

import json
import sys
import time

import sentence_transformers

# Short texts run faster in batches larger than the default of 32.
BATCH_SIZE = 128

with open(sys.argv[1], encoding="utf-8") as file:
    request = json.load(file)
# It needs files that phrasalign does not download, so it fetches the model itself.
model = sentence_transformers.SentenceTransformer(request["model"], device="cpu")
start = time.perf_counter()
vectors = model.encode(request["texts"], batch_size=BATCH_SIZE, normalize_embeddings=True)
seconds = time.perf_counter() - start
sample = vectors[:: request["step"]].tolist()
json.dump({"version": sentence_transformers.__version__, "seconds": seconds, "vectors": sample}, sys.stdout)
