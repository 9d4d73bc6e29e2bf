"""One job of bench.js vectors, done by gensim, fastText or NumPy: vectors.py JOB SETTINGS"""
import json
import os
import resource
import sys
import time
from contextlib import contextmanager

import numpy as np

settings = json.loads(sys.argv[2])
os.chdir(settings["folder"])
shape = (settings["words"], settings["dimensions"])
random = np.random.default_rng(1)
cost = {}
BATCH = 500


@contextmanager
def timed():
    start, cpu = time.perf_counter(), time.process_time()
    yield
    cost["seconds"] = time.perf_counter() - start
    cost["cpuSeconds"] = time.process_time() - cpu
    cost["peakMegabytes"] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def train():
    from gensim.models import FastText, KeyedVectors, Word2Vec

    given, model = settings["training"], settings["model"]
    if settings["tool"] == "fasttext":
        import fasttext

        with timed():
            trained = fasttext.train_unsupervised(
                "text.txt", dim=given["dimensions"], ws=given["window"], neg=given["negatives"], epoch=given["epochs"],
                t=given["subsample"], lr=settings["learningRate"], minCount=settings["minCount"],
                thread=settings["threads"], verbose=0,
            )
        vectors = KeyedVectors(given["dimensions"])
        vectors.add_vectors(trained.words, [trained[word] for word in trained.words])
    else:
        with open("text.txt", encoding="utf8") as text:
            sentences = [line.split() for line in text]
        with timed():
            vectors = (FastText if model == "subword" else Word2Vec)(
                sentences, sg=int(model != "cbow"), vector_size=given["dimensions"], window=given["window"],
                negative=given["negatives"], epochs=given["epochs"], sample=given["subsample"],
                alpha=settings["learningRate"], min_count=settings["minCount"], workers=settings["threads"],
            ).wv
    vectors.save_word2vec_format("trained.bin", binary=True)


def write_text_vectors():
    """Four decimals, as in fastText's published files."""
    numbers = np.array([f"{value / 10000:.4f}" for value in range(-3000, 3000)], dtype=object)
    with open("vectors.vec", "w", encoding="utf8") as out:
        print(*shape, file=out)
        for word in range(shape[0]):
            out.write(f"w{word} {' '.join(numbers[random.integers(len(numbers), size=shape[1])].tolist())}\n")


def load():
    from gensim.models import KeyedVectors

    with timed():
        vectors = KeyedVectors.load_word2vec_format("vectors.vec")
    return f"{len(vectors)} words, sum {vectors.vectors.sum(dtype=np.float64):.3f}"


def write_spaces():
    """Words in topics of about 100, on axes of falling variance, and a rotated copy with noise."""
    def noise(rows):
        return random.standard_normal((rows, shape[1]), dtype=np.float32) / np.arange(1, shape[1] + 1, dtype=np.float32) ** 0.3

    topics = noise(shape[0] // 100)
    source = topics[random.integers(len(topics), size=shape[0])] + noise(shape[0])
    source.tofile("source.f32")
    rotation = np.linalg.qr(noise(shape[1]))[0].astype(np.float32)
    ((source + 3 * noise(shape[0])) @ rotation).tofile("target.f32")


def map_spaces():
    def standardise(rows):
        rows /= np.linalg.norm(rows, axis=1, keepdims=True)
        rows -= rows.mean(axis=0)
        rows /= np.linalg.norm(rows, axis=1, keepdims=True)

    def batches(rows):
        return (rows[start : start + BATCH] for start in range(0, len(rows), BATCH))

    def best_ten(scores):
        ids = np.argpartition(scores, -10, axis=1)[:, -10:]
        return np.take_along_axis(ids, np.argsort(-np.take_along_axis(scores, ids, 1), axis=1), 1)

    source, target = (np.fromfile(name, np.float32).reshape(shape) for name in ("source.f32", "target.f32"))
    seed = settings["seedPairs"]
    asked = np.arange(seed, seed + settings["queries"])
    with timed():
        standardise(source)
        standardise(target)
        u, _, vt = np.linalg.svd(source[:seed].T @ target[:seed])
        source = source @ (u @ vt)
        frequent = source[: settings["hubSources"]]
        hubness = np.concatenate([np.partition(rows @ frequent.T, -10)[:, -10:].mean(axis=1) for rows in batches(target)])
        ids = np.concatenate([best_ten(2 * rows @ target.T - hubness) for rows in batches(source[asked])])
    return f"P@1 {100 * np.mean(ids[:, 0] == asked):.1f}"


JOBS = {"train": train, "write_text_vectors": write_text_vectors, "load": load, "write_spaces": write_spaces, "map": map_spaces}
quality = JOBS[sys.argv[1]]()
print(json.dumps({**cost, "quality": quality}))
