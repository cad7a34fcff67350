"""The same training step compiled whole by XLA: the fastest native peer. Speed only.

    conda create -n jax -c conda-forge python=3.12 jax optax pandas
    taskset -c 0 conda run -n jax python artrip_jax.py --city Glas --ff 128

Prints one JSON line. Batches are padded to their own longest trip, as in artrip_torch.py, so there
is one compilation per length; `ms_per_step` leaves those out and `compile_cpu_s` reports them.
"""

import argparse
import json
import os
import time
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
import optax
import pandas as pd

parser = argparse.ArgumentParser()
parser.add_argument("--city", default="Glas")
parser.add_argument("--ff", type=int, default=128)
parser.add_argument("--batch", type=int, default=4)
parser.add_argument("--epochs", type=int, default=50)
args = parser.parse_args()

visits = pd.read_csv(Path(os.environ["ARTRIP_DATA"]) / f"traj-{args.city}.csv")
visits = visits.query("trajLen >= 3").sort_values(["trajID", "startTime"], kind="stable")
visits["poi"] = pd.factorize(visits.poiID)[0]
trips = [trip for _, trip in visits.groupby("trajID")]
lengths = np.array([len(trip) for trip in trips], np.int32)
count, longest = int(visits.poi.max()) + 1, int(lengths.max())
pois, hours = np.zeros((2, len(trips), longest), np.int32)
seen = np.zeros((longest, count), np.float32)
for row, trip in enumerate(trips):
    pois[row, : len(trip)], hours[row, : len(trip)] = trip.poi, trip.startTime // 3600 % 24
    seen[np.arange(len(trip)), trip.poi] += 1
scale = 1 + seen / seen.sum(0)

rng = np.random.default_rng(0)
tables = {"poi": count + 1, "hour": 25, "position": longest}
layers = {"fuse": (64, 64), "qkv": (96, 288), "out": (96, 96), "up": (96, args.ff), "down": (args.ff, 96), "head": (96, count)}
params = {name: jnp.array(rng.normal(size=(rows, 32)), "float32") for name, rows in tables.items()}
params |= {name: (jnp.array(rng.normal(size=s) / s[0] ** 0.5, "float32"), jnp.zeros(s[1])) for name, s in layers.items()}
params |= {name: (jnp.ones(96), jnp.zeros(96)) for name in ("norm1", "norm2")}


def loss(p, pois, hours, lengths, key):
    batch, n = pois.shape
    at, keys = jnp.arange(n), iter(jax.random.split(key, 4))
    real, given = at < lengths[:, None], (at == 0) | (at == lengths[:, None] - 1)
    dense = lambda name, x: x @ p[name][0] + p[name][1]
    norm = lambda name, x: jax.nn.standardize(x) * p[name][0] + p[name][1]
    drop = lambda x: x * jax.random.bernoulli(next(keys), 0.7, x.shape) / 0.7

    stops = jnp.concatenate([p["poi"][jnp.where(given, pois, count)], p["hour"][jnp.where(given, hours, 24)]], -1)
    position = jnp.broadcast_to(p["position"][:n], (batch, n, 32))
    x = jnp.concatenate([jax.nn.leaky_relu(dense("fuse", stops), 0.2), position], -1)
    q, k, v = dense("qkv", x).reshape(batch, n, 3, 4, 24).transpose(2, 0, 3, 1, 4)
    weights = drop(jax.nn.softmax(jnp.where(real[:, None, None], q @ k.mT / 24**0.5, -1e9)))
    x = norm("norm1", x + drop(dense("out", (weights @ v).transpose(0, 2, 1, 3).reshape(batch, n, 96))))
    x = norm("norm2", x + drop(dense("down", drop(jax.nn.relu(dense("up", x))))))
    logits = dense("head", x) * scale[:n]

    entropy = (optax.softmax_cross_entropy_with_integer_labels(logits, pois) * real).sum() / real.sum()
    unit = logits * jax.lax.rsqrt((logits**2).sum(-1, keepdims=True) + 1e-12)
    pairs = jnp.triu(real[:, :, None] & real[:, None, :], 1)
    return entropy - (jnp.log(jnp.maximum((1 - unit @ unit.mT) / 2, 1e-6)) * pairs).sum() / batch


adam = optax.adam(1e-3)


def update(state, *batch):
    p, moments, key = state
    key, use = jax.random.split(key)
    change, moments = adam.update(jax.grad(loss)(p, *batch, use), moments)
    return optax.apply_updates(p, change), moments, key


step = jax.jit(update, donate_argnums=0)
state = (params, adam.init(params), jax.random.key(0))
whole = len(trips) // args.batch * args.batch
batches = [rows for _ in range(args.epochs) for rows in rng.permutation(len(trips))[:whole].reshape(-1, args.batch)]


def run(batches) -> float:
    global state
    began = time.process_time()
    for rows in batches:
        n = lengths[rows].max()
        state = step(state, pois[rows, :n], hours[rows, :n], lengths[rows])
    jax.block_until_ready(state)
    return time.process_time() - began


compiling = run({lengths[rows].max(): rows for rows in batches}.values())
print(json.dumps({**vars(args), "compile_cpu_s": round(compiling, 1), "ms_per_step": round(1e3 * run(batches) / len(batches), 3)}))
