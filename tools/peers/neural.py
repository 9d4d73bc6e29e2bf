"""The `thesis` preset in plain PyTorch, on the weights and batches that bench.js neural exports: neural.py FOLDER"""

import json
import sys
import time
from pathlib import Path

import torch
from torch import nn
from torch.nn.utils.rnn import pad_sequence

folder = Path(sys.argv[1])
job = json.loads((folder / "job.json").read_text())
settings, device = job["settings"], torch.device(job["device"])
torch.set_num_threads(job["threads"])
vectors = torch.tensor(job["vectors"], device=device)
size, units = vectors.shape[1], settings["units"]


class StfRnn(nn.Module):
    """Liu (2020), equation 6.12."""

    def __init__(self):
        super().__init__()
        self.left, self.right = nn.Linear(size, size), nn.Linear(size, size)
        self.output = nn.Linear(2 * size, units)

    def forward(self, words):
        before = torch.cat([torch.zeros_like(words[:1]), words[:-1]])
        joined = torch.cat([self.right(before).tanh(), self.left(words).tanh()], 1)
        return self.output(joined).tanh().sum(0)


class Decoder(nn.Module):
    def __init__(self, tokens):
        super().__init__()
        self.embedding = nn.Embedding(tokens, settings["embedding"])
        self.lstm = nn.LSTM(settings["embedding"], units, settings["layers"])
        self.output = nn.Linear(units, tokens)

    def forward(self, phrases, sentences):
        padded = pad_sequence([torch.tensor(tokens) for tokens in sentences], padding_value=-1).to(device)
        inputs, targets = padded[:-1].clamp(min=0), padded[1:]
        first = phrases.repeat(settings["layers"], 1, 1)
        states, _ = self.lstm(self.embedding(inputs), (first, torch.zeros_like(first)))
        return nn.functional.cross_entropy(self.output(states[targets >= 0]), targets[targets >= 0])


encoder, decoders = StfRnn(), [Decoder(tokens) for tokens in job["vocabularies"]]
network = nn.ModuleList([encoder, *decoders])

# Ours multiply from the right, so each product's weights are transposed.
numbers = torch.frombuffer(bytearray((folder / "weights").read_bytes()), dtype=torch.float32)
parts = numbers.split([rows * columns for _, rows, columns in job["shapes"]])
given = {name: part.view(rows, columns) for (name, rows, columns), part in zip(job["shapes"], parts)}
with torch.no_grad():
    for name, layer in encoder.named_children():
        layer.weight.copy_(given[f"encoder/{name}"].T)
        layer.bias.copy_(given[f"encoder/{name}.bias"][0])
    for side, decoder in enumerate(decoders):
        decoder.embedding.weight.copy_(given[f"{side}/embedding"])
        decoder.output.weight.copy_(given[f"{side}/output"])
        decoder.output.bias.copy_(given[f"{side}/prior"][:, 0])
        for layer, (inputs, state, bias, second_bias) in enumerate(decoder.lstm.all_weights):
            inputs.copy_(given[f"{side}/lstm{layer}"].T)
            state.copy_(given[f"{side}/lstm{layer}.state"].T)
            bias.copy_(given[f"{side}/lstm{layer}.bias"][0])
            second_bias.zero_().requires_grad_(False)
network.to(device)
fused = job.get("fused") or None
optimiser = torch.optim.Adam(network.parameters(), lr=settings["learningRate"], amsgrad=True, fused=fused)


def loss_of(batch):
    phrases = torch.stack([encoder(vectors[words]) for words in batch["phrases"]])
    return decoders[batch["side"]](phrases[batch["owners"]], batch["sentences"])


def tokens_of(batch):
    return sum(len(tokens) - 1 for tokens in batch["sentences"])


start, ends, losses = time.perf_counter(), [], []
for batch in job["batches"]:
    optimiser.zero_grad()
    loss = loss_of(batch)
    loss.backward()
    optimiser.step()
    losses.append(loss.item())
    ends.append({"clock": time.perf_counter() - start, "cpu": time.process_time()})
    if ends[-1]["clock"] >= job.get("seconds", float("inf")):
        break

with torch.no_grad():
    total = sum(loss_of(batch).item() * tokens_of(batch) for batch in job["validation"])
result = {
    "name": f"PyTorch {torch.__version__}, {device}{', fused optimiser' if fused else ''}",
    "ends": ends,
    "training": sum(losses) / len(losses),
    "validation": total / sum(map(tokens_of, job["validation"])),
}
print(json.dumps(result))
