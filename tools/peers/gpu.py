"""The jobs of bench.js gpu in PyTorch, timed in the same way, on the CPU and on a card if there is one."""

import json
import sys
import time

import torch

plan = json.loads(sys.argv[1])
torch.set_num_threads(plan["threads"])


def matrices(job, device):
    queries, keys = (torch.rand(job[side], job["columns"]) - 0.5 for side in ("queries", "keys"))

    def run():
        right = keys.to(device).T
        if job["kind"] == "product":
            return (queries.to(device) @ right).cpu()
        found = [(block @ right).topk(job["k"]) for block in queries.to(device).split(2048)]
        return [torch.cat(parts).cpu() for parts in zip(*found)]

    return run


def decoder(job, device):
    units, words = job["units"], job["words"]
    layers = torch.nn.Embedding(words, units), torch.nn.LSTM(units, units), torch.nn.Linear(units, words, bias=False)
    table, lstm, output = model = torch.nn.ModuleList(layers).to(device)
    inputs, targets = torch.randint(words, (2, job["length"], job["batch"]))

    def run():
        model.zero_grad()
        scores = output(lstm(table(inputs.to(device)))[0])
        loss = torch.nn.functional.cross_entropy(scores.flatten(0, 1), targets.to(device).flatten())
        loss.backward()
        return loss.item()

    return run


def milliseconds_of(run):
    end = time.perf_counter() + 2
    while time.perf_counter() < end:
        run()
    times, end = [], time.perf_counter() + 3
    while len(times) < plan["runs"] or time.perf_counter() < end:
        start = time.perf_counter()
        run()
        times.append(time.perf_counter() - start)
    return 1000 * min(times)


devices = ["cpu"] + ["cuda"] * torch.cuda.is_available() + ["mps"] * torch.backends.mps.is_available()
rows = [
    (job, device, milliseconds_of((decoder if job["kind"] == "decoder" else matrices)(job, device)))
    for job in plan["jobs"]
    for device in devices
]
print(json.dumps(rows))
