"""eflomal in both directions, grow-diag-final-and, and phrase extraction (Koehn, Och and Marcu 2003).

    memories.py SOURCE TARGET TERMS     each tokenised, with one text a line

Prints JSON: eflomal's seconds, and each term's aligned phrases, the commonest first.
"""
import json
import sys
import tempfile
import time
from collections import Counter

from eflomal import Aligner

NEIGHBOURS = [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]


def symmetrise(forward, backward):
    links, union = forward & backward, forward | backward
    rows, columns = {i for i, _ in links}, {j for _, j in links}

    def add(i, j):
        links.add((i, j))
        rows.add(i)
        columns.add(j)

    size = None
    while size != len(links):
        size = len(links)
        for i, j in sorted(links):
            for a, b in NEIGHBOURS:
                if (i + a, j + b) in union and (i + a not in rows or j + b not in columns):
                    add(i + a, j + b)
    for i, j in sorted(union):
        if i not in rows and j not in columns:
            add(i, j)
    return links


def counterpart(links, start, end):
    columns = [j for i, j in links if start <= i < end]
    if columns and all(start <= i < end for i, j in links if min(columns) <= j <= max(columns)):
        return slice(min(columns), max(columns) + 1)


def links_of(line):
    return {tuple(map(int, link.split("-"))) for link in line.split()}


sources, targets, terms = (open(path, encoding="utf-8").read().split("\n")[:-1] for path in sys.argv[1:])
counts = {tuple(term.split()): Counter() for term in terms}
lengths = {len(term) for term in counts}
with tempfile.NamedTemporaryFile("r") as forwards, tempfile.NamedTemporaryFile("r") as backwards:
    began = time.perf_counter()
    Aligner().align(sources, targets, links_filename_fwd=forwards.name, links_filename_rev=backwards.name)
    seconds = time.perf_counter() - began
    for source, target, forward, backward in zip(sources, targets, forwards, backwards):
        words = tuple(source.split())
        uses = [(at, at + n) for n in lengths for at in range(len(words) - n + 1) if words[at : at + n] in counts]
        links = uses and symmetrise(links_of(forward), links_of(backward))
        for start, end in uses:
            if span := counterpart(links, start, end):
                counts[words[start:end]][tuple(target.split()[span])] += 1
answers = [[phrase for phrase, _ in counts[tuple(term.split())].most_common(100)] for term in terms]
json.dump({"seconds": seconds, "answers": answers}, sys.stdout)
