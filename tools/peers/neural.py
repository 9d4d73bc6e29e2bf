"""The `thesis` preset in plain PyTorch, on the batches that bench.js neural exports: neural.py JOB.json RESULT.json"""

import itertools
import json
import sys
import time

import torch
from torch import nn
from torch.nn.utils.rnn import pad_sequence

with open(sys.argv[1]) as file:
    job = json.load(file)
settings, device = job["settings"], torch.device(job["device"])
torch.set_num_threads(job["threads"])
torch.manual_seed(settings["seed"])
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
network = nn.ModuleList([encoder, *decoders]).to(device)
optimiser = torch.optim.Adam(network.parameters(), lr=settings["learningRate"], amsgrad=True)


def loss_of(batch):
    phrases = torch.stack([encoder(vectors[words]) for words in batch["phrases"]])
    return decoders[batch["side"]](phrases[batch["owners"]], batch["sentences"])


def tokens_of(batch):
    return sum(len(tokens) - 1 for tokens in batch["sentences"])


start, ends, tokens = time.perf_counter(), [], []
for batch in itertools.cycle(job["steps"]):
    optimiser.zero_grad()
    loss = loss_of(batch)
    loss.backward()
    optimiser.step()
    latest = loss.item()
    ends.append(time.perf_counter() - start)
    tokens.append(tokens_of(batch))
    if len(ends) % 1000 == 0:
        print(f"PyTorch: step {len(ends)}, {ends[-1]:.0f} s, last batch's loss {latest:.2f}", flush=True)
    if ends[-1] >= job["seconds"] and len(ends) > job["rawSteps"]:
        break

with torch.no_grad():
    total = sum(loss_of(batch).item() * tokens_of(batch) for batch in job["validation"])
loss = total / sum(map(tokens_of, job["validation"]))
speed = sum(tokens) / ends[-1]
print(f"PyTorch {torch.__version__}, thesis: {len(ends)} steps, {ends[-1]:.0f} s, {speed:.0f} tokens/s, loss {loss:.4f}")
raw = job["rawSteps"]
result = {"loss": loss, "seconds": ends[-1], "rawTokens": sum(tokens[1 : raw + 1]), "rawSeconds": ends[raw] - ends[0]}
with open(sys.argv[2], "w") as file:
    json.dump(result, file)
