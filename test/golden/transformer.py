"""Writes transformer.json: the logits of the PyTorch peer's model, given weights in our Transformer's layout.

    ARTRIP_DATA=. python test/golden/transformer.py
"""

import json
import math
import sys
from pathlib import Path

import torch

HERE = Path(__file__).parent
sys.dont_write_bytecode = True
sys.path.insert(0, str(HERE / "../../benchmarks/peers"))
from artrip_torch import Model

POIS, LONGEST, FEED_FORWARD = 7, 6, 16
QUERIES = [
    {"start": 0, "end": 5, "length": 6, "startHour": 9, "endHour": 17},
    {"start": 3, "end": 3, "length": 3, "startHour": 0, "endHour": 23},
    {"start": 6, "end": 1, "length": 4},
]
# PyTorch's name, ours, and whether ours is the transpose.
NAMES = [("poi.weight", "poi", False), ("hour.weight", "hour", False), ("position.weight", "position", False)]
for theirs, ours, transposed in [
    ("fuse.", "fuse", True),
    ("encoder.self_attn.in_proj_", "encoder.qkv", True),
    ("encoder.self_attn.out_proj.", "encoder.project", True),
    ("encoder.linear1.", "encoder.up", False),
    ("encoder.linear2.", "encoder.down", True),
    ("head.", "head", True),
]:
    NAMES += [(f"{theirs}weight", f"{ours}.kernel", transposed), (f"{theirs}bias", f"{ours}.bias", False)]
for theirs, ours in [("encoder.norm1", "encoder.attentionNorm"), ("encoder.norm2", "encoder.outputNorm")]:
    NAMES += [(f"{theirs}.weight", f"{ours}.gain", False), (f"{theirs}.bias", f"{ours}.bias", False)]


def weight(name: str, shape: torch.Size, transposed: bool) -> torch.Tensor:
    """The same formula as in packages/models-transformer/src/transformer.test.ts."""
    values = torch.tensor([0.3 * math.sin(at * at + sum(map(ord, name))) for at in range(shape.numel())])
    return values.reshape(shape[::-1]).T if transposed else values.reshape(shape)


model = Model(POIS, LONGEST, FEED_FORWARD, 0.3).eval()
shapes = {name: tensor.shape for name, tensor in model.state_dict().items()}
model.load_state_dict({theirs: weight(ours, shapes[theirs], transposed) for theirs, ours, transposed in NAMES})

pois, hours = torch.zeros((2, len(QUERIES), LONGEST), dtype=torch.long)
for row, query in enumerate(QUERIES):
    ends = [0, query["length"] - 1]
    pois[row, ends] = torch.tensor([query["start"], query["end"]])
    hours[row, ends] = torch.tensor([query.get("startHour", 24), query.get("endHour", 24)])
lengths = torch.tensor([query["length"] for query in QUERIES])
logits = model(pois, hours, lengths)[torch.arange(LONGEST) < lengths[:, None]]

rows = [[round(value, 6) for value in row] for row in logits.tolist()]
sizes = {"poiCount": POIS, "longest": LONGEST}
stored = {"sizes": sizes, "feedForward": FEED_FORWARD, "queries": QUERIES, "logits": rows}
(HERE / "transformer.json").write_text(json.dumps(stored) + "\n")
