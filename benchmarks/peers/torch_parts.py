"""Times inference and each mechanism alone in PyTorch, on one thread, as `pnpm bench speed` does ours.

    python torch_parts.py                  # inference
    python torch_parts.py 30 1000 50000    # the mechanisms, with these numbers of POIs

Prints one JSON line of CPU milliseconds by name.
"""

import json
import sys
import time
import timeit

import torch
from artrip_torch import Model, adapting, assignment, drift
from torch import Tensor, nn

BATCH, LENGTH, POIS, QUERIES, STOPS = 4, 8, 27, 1024, 5


class Rnn(nn.Module):
    """The default GRU backbone, decoding greedily with no repeat."""

    def __init__(self) -> None:
        super().__init__()
        self.poi, self.hour, self.left = nn.Embedding(POIS + 1, 32), nn.Embedding(25, 32), nn.Embedding(STOPS, 32)
        self.encoder, self.decoder, self.head = nn.GRU(64, 64, batch_first=True), nn.GRUCell(64, 64), nn.Linear(64, POIS)

    def forward(self, ends: Tensor) -> list[list[int]]:
        state = self.encoder(torch.cat([self.poi(ends), self.hour(ends % 24)], -1))[1][0]
        stops, banned = [torch.full((len(ends),), POIS)], torch.zeros(len(ends), POIS).scatter(1, ends, -torch.inf)
        for at in range(STOPS - 1):
            state = self.decoder(torch.cat([self.poi(stops[-1]), self.left.weight[STOPS - 1 - at].expand(len(ends), -1)], -1), state)
            stops.append((self.head(state) + banned).argmax(-1) if at else ends[:, 0])
            banned.scatter_(1, stops[-1][:, None], -torch.inf)
        return torch.stack(stops[1:], 1).tolist()


def milliseconds(action) -> float:
    action()
    count, seconds = timeit.Timer(action, timer=time.process_time).autorange()
    return 1e3 * seconds / count


def inference() -> dict[str, float]:
    times = {}
    model, rnn = Model(POIS, 8, 128, 0.3).eval(), Rnn().eval()
    with torch.inference_mode():
        for name, count in (("one query", 1), ("each of 1024 queries", QUERIES)):
            pois, lengths = torch.randint(POIS, (count, STOPS)), torch.full((count,), STOPS)
            answer = lambda: [assignment(rows, 0, 1) for rows in model(pois, pois % 24, lengths)]
            times[f"transformer, {name}"] = milliseconds(answer) / count
            times[f"rnn, {name}"] = milliseconds(lambda: rnn(pois[:, :2])) / count
    return times


def mechanisms(counts: list[int]) -> dict[str, float]:
    times = {}
    real = torch.ones(BATCH, LENGTH, dtype=torch.bool)
    for count in counts:
        logits, matrix = torch.randn(BATCH, LENGTH, count, requires_grad=True), torch.rand(count, LENGTH)
        rows, confidence = logits.detach().flatten(0, 1), torch.ones(BATCH * LENGTH)
        times[f"guide, {count} POIs"] = milliseconds(lambda: logits.detach() * (1 + matrix.T))
        times[f"driftingLoss and gradient, {count} POIs"] = milliseconds(lambda: torch.autograd.grad(drift(logits, real, "mean"), logits))
        times[f"adaptingSample, {count} POIs"] = milliseconds(lambda: torch.multinomial(adapting(rows, confidence), 1))
    return times


if __name__ == "__main__":
    torch.set_num_threads(1)
    print(json.dumps(mechanisms(list(map(int, sys.argv[1:]))) if sys.argv[1:] else inference()))
