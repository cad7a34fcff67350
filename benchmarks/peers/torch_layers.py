"""Times a training step of an embedding, a recurrent layer and a dense head in PyTorch.

    python torch_layers.py '{"small": {"cell": "gru", "ids": 300, "length": 10, "batch": 64, "embedding": 32, "units": 48, "steps": 400}}'

Prints one JSON line of milliseconds by name.
"""

import json
import sys

import torch
import torch.nn.functional as F
from torch import nn

from hardware import seconds_now


def milliseconds(cell: str, ids: int, length: int, batch: int, embedding: int, units: int, steps: int) -> float:
    table, head = nn.Embedding(ids, embedding), nn.Linear(units, ids)
    recurrent = {"gru": nn.GRU, "lstm": nn.LSTM}[cell](embedding, units, batch_first=True)
    optimizer = torch.optim.Adam(nn.ModuleList([table, recurrent, head]).parameters(), lr=0.01, fused=True)

    def fit(count: int) -> float:
        batches = torch.randint(ids, (count, 2, batch, length))
        began = seconds_now()
        for inputs, targets in batches:
            loss = F.cross_entropy(head(recurrent(table(inputs))[0]).flatten(0, 1), targets.flatten())
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
        return 1e3 * (seconds_now() - began) / count

    fit(steps // 5)
    return fit(steps)


print(json.dumps({name: milliseconds(**sizes) for name, sizes in json.loads(sys.argv[1]).items()}))
