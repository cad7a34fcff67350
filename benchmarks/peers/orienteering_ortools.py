"""Google OR-Tools on an orienteering instance with time windows: the day planner's peer.

    micromamba create -y -p ortools -c conda-forge ortools-python=9.6
    ortools/bin/python orienteering_ortools.py r101.txt --days 1 --seconds 1

Prints one JSON line with the score collected. The format is in ../src/planning/instances.ts.
"""

import argparse
import json
import math
from pathlib import Path

from ortools.constraint_solver import pywrapcp, routing_enums_pb2

parser = argparse.ArgumentParser()
parser.add_argument("instance", type=Path)
parser.add_argument("--days", type=int, default=1)
parser.add_argument("--seconds", type=float, default=1)
args = parser.parse_args()

rows = [[float(x) for x in line.split()] for line in args.instance.read_text().splitlines()[2:] if line.strip()]
units = 100 if args.instance.name.startswith("pr") else 10  # Distances are rounded down to this many parts.
horizon = int(rows[0][-1] * units)
stay_and_travel = [[int(a[3] * units) + int(math.dist(a[1:3], b[1:3]) * units) for b in rows] for a in rows]

nodes = pywrapcp.RoutingIndexManager(len(rows), args.days, 0)
model = pywrapcp.RoutingModel(nodes)
transit = model.RegisterTransitMatrix(stay_and_travel)
model.SetArcCostEvaluatorOfAllVehicles(transit)
model.AddDimension(transit, horizon, horizon, True, "time")
clock = model.GetDimensionOrDie("time")
for node, row in enumerate(rows[1:], 1):
    index = nodes.NodeToIndex(node)
    clock.CumulVar(index).SetRange(int(row[-2] * units), min(horizon, int(row[-1] * units)))
    model.AddDisjunction([index], int(row[4]) * horizon * args.days)  # A point of score outweighs any saving of time.

search = pywrapcp.DefaultRoutingSearchParameters()
search.first_solution_strategy = routing_enums_pb2.FirstSolutionStrategy.PARALLEL_CHEAPEST_INSERTION
search.local_search_metaheuristic = routing_enums_pb2.LocalSearchMetaheuristic.GUIDED_LOCAL_SEARCH
search.time_limit.FromMilliseconds(int(1000 * args.seconds))
solution = model.SolveWithParameters(search)

visited = [node for node in range(1, len(rows)) if solution.Value(model.ActiveVar(nodes.NodeToIndex(node)))]
print(json.dumps({"instance": args.instance.stem, "days": args.days, "score": sum(rows[node][4] for node in visited)}))
