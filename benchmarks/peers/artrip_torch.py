"""AR-Trip in batched PyTorch: the yardstick for training speed and held-out accuracy.

    conda create -n torch -c conda-forge python=3.11 pytorch-cpu pandas scipy
    conda run -n torch python artrip_torch.py --city Glas --folds 10 --ff 128

Prints one JSON line. `train_cpu_s` leaves out imports, loading and scoring.
`adapting_oracle` keeps, for each test trip, the epoch that scored best on it; the rest score the last epoch.
"""

import argparse
import json
import os
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
import pandas as pd
import torch
import torch.nn.functional as F
from scipy.optimize import linear_sum_assignment
from torch import Tensor, nn

from hardware import seconds_now


def load(city: str) -> tuple[Tensor, Tensor, Tensor, int]:
    """POI indices and hours, each [trips, longest], the trips' lengths and the POI count."""
    visits = pd.read_csv(Path(os.environ["ARTRIP_DATA"]) / f"traj-{city}.csv").query("trajLen >= 3")
    visits = visits.sort_values(["trajID", "startTime"], kind="stable")
    visits["poi"] = pd.factorize(visits.poiID)[0]
    trips = [trip for _, trip in visits.groupby("trajID")]

    def padded(rows: list[np.ndarray]) -> Tensor:
        return nn.utils.rnn.pad_sequence([torch.tensor(row) for row in rows], batch_first=True)

    pois = padded([trip.poi.values for trip in trips])
    hours = padded([trip.startTime.values // 3600 % 24 for trip in trips])
    return pois, hours, torch.tensor([len(trip) for trip in trips]), int(visits.poi.max()) + 1


def guidance(pois: Tensor, lengths: Tensor, count: int) -> Tensor:
    """P_M transposed, [positions, POIs]."""
    real = torch.arange(pois.shape[1]) < lengths[:, None]
    seen = torch.zeros(pois.shape[1], count).scatter_add(1, pois.T, real.T.float())
    return seen / seen.sum(0).clamp(min=1)


def drift(logits: Tensor, real: Tensor, reduction: str) -> Tensor:
    """Equation 2 over each trip's real positions, averaged over the batch."""
    unit = F.normalize(logits, dim=-1)
    pairs = (real[:, :, None] & real[:, None, :]).triu(1)
    terms = -torch.log(((1 - unit @ unit.mT) / 2).clamp(min=1e-6)) * pairs
    per_trip = terms.sum((1, 2))
    return (per_trip / pairs.sum((1, 2)) if reduction == "mean" else per_trip).mean()


class Model(nn.Module):
    def __init__(self, count: int, longest: int, ff: int, dropout: float) -> None:
        super().__init__()
        self.count = count
        self.poi, self.hour = nn.Embedding(count + 1, 32), nn.Embedding(25, 32)
        self.position, self.fuse = nn.Embedding(longest, 32), nn.Linear(64, 64)
        self.encoder = nn.TransformerEncoderLayer(96, 4, ff, dropout, batch_first=True)
        self.head = nn.Linear(96, count)

    def forward(self, pois: Tensor, hours: Tensor, lengths: Tensor) -> Tensor:
        at = torch.arange(pois.shape[1])
        given = (at == 0) | (at == lengths[:, None] - 1)
        stops = torch.cat([self.poi(pois.where(given, self.count)), self.hour(hours.where(given, 24))], -1)
        fused = F.leaky_relu(self.fuse(stops), 0.2)
        x = torch.cat([fused, self.position(at).expand(len(pois), -1, -1)], -1)
        return self.head(self.encoder(x, src_key_padding_mask=at >= lengths[:, None]))


def adapting(logits: Tensor, confidence: Tensor, threshold: float = 0.8) -> Tensor:
    """The distribution that each position is sampled from."""
    ranked, order = (logits * confidence[:, None]).softmax(-1).sort(dim=-1, descending=True, stable=True)
    kept = ranked * (ranked.cumsum(-1) - ranked < threshold)
    return torch.zeros_like(kept).scatter(-1, order, kept / kept.sum(-1, keepdim=True))


def assignment(logits: Tensor, start: int, end: int) -> list[int]:
    """The middle stops, all different, with the most expected hits by position."""
    gain = logits[1:-1].softmax(-1).numpy().copy()
    gain[:, [start, end]] = -1
    return linear_sum_assignment(gain, maximize=True)[1].tolist()


def score(truth: list[int], middle: list[int]) -> list[float]:
    """F1, pairs-F1 and REP of the trip that has `middle` between the true ends."""
    trip, n = [truth[0], *middle, truth[-1]], len(truth)
    rank = {poi: i for i, poi in enumerate(truth)}
    hits = [rank[poi] for poi in trip if poi in rank]
    ordered = sum(a < b for i, a in enumerate(hits) for b in hits[i + 1 :])
    return [sum((Counter(truth) & Counter(trip)).values()) / n, ordered / (n * (n - 1) / 2), 1 - len(set(trip)) / n]


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--city", default="Glas")
    parser.add_argument("--folds", type=int, default=10)
    parser.add_argument("--run-folds", type=int, help="stop after this many folds")
    parser.add_argument("--time-only", action="store_true", help="train one fold, and time all but its first epoch")
    parser.add_argument("--ff", type=int, default=128)
    parser.add_argument("--batch", type=int, default=4)
    parser.add_argument("--epochs", type=int, default=50)
    parser.add_argument("--dropout", type=float, default=0.3)
    parser.add_argument("--mechanisms", default="gd", help="g for guiding, d for drifting")
    parser.add_argument("--reduction", default="sum", choices=["sum", "mean"])
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    torch.manual_seed(args.seed)

    pois, hours, lengths, count = load(args.city)
    fold_of = torch.randperm(len(pois)) % args.folds
    scores: dict[str, list[list[float]]] = defaultdict(list)
    steps, seconds = 0, 0.0
    for fold in range(1 if args.time_only else args.run_folds or args.folds):
        train = (fold_of != fold).nonzero()[:, 0]
        prior = guidance(pois[train], lengths[train], count)
        scale = 1 + prior * ("g" in args.mechanisms)
        confidence = (prior == 0).float().mean(-1)
        model = Model(count, pois.shape[1], args.ff, args.dropout)
        optimizer = torch.optim.Adam(model.parameters(), lr=1e-3, fused=True)

        def logits_of(rows: Tensor) -> Tensor:
            n = int(lengths[rows].max())
            return model(pois[rows, :n], hours[rows, :n], lengths[rows]) * scale[:n]

        def evaluate(row: Tensor) -> dict[str, list[float]]:
            with torch.no_grad():
                logits = logits_of(row)[0]
            truth = pois[row[0], : len(logits)].tolist()
            draw = torch.multinomial(adapting(logits, confidence[: len(logits)]), 1)[:, 0]
            return {
                "greedy": score(truth, logits.argmax(-1)[1:-1].tolist()),
                "adapting": score(truth, draw[1:-1].tolist()),
                "assignment": score(truth, assignment(logits, truth[0], truth[-1])),
            }

        history = []
        for epoch in range(args.epochs):
            model.train()
            began = seconds_now()
            for rows in train[torch.randperm(len(train))].split(args.batch):
                logits = logits_of(rows)
                real = torch.arange(logits.shape[1]) < lengths[rows, None]
                loss = F.cross_entropy(logits[real], pois[rows, : logits.shape[1]][real])
                if "d" in args.mechanisms:
                    loss = loss + drift(logits, real, args.reduction)
                optimizer.zero_grad()
                loss.backward()
                optimizer.step()
                steps += 1
            seconds += seconds_now() - began
            if args.time_only:
                if epoch == 0:
                    steps, seconds = 0, 0.0
                continue
            model.eval()
            history.append([evaluate(row) for row in (fold_of == fold).nonzero()])

        for epochs in zip(*history):
            for name, value in epochs[-1].items():
                scores[name].append(value)
            scores["adapting_oracle"].append(max((epoch["adapting"] for epoch in epochs), key=lambda s: (s[0], s[1], -s[2])))

    means = {name: dict(zip(["f1", "pairs_f1", "rep"], np.mean(rows, 0).round(3))) for name, rows in scores.items()}
    timing = {"steps": steps, "train_cpu_s": round(seconds, 2), "ms_per_step": round(1e3 * seconds / steps, 3)}
    print(json.dumps({**vars(args), **timing, **means}))


if __name__ == "__main__":
    main()
