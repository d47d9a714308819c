"""`python -m benchmarks.walk WALK SEED …`: one kind of walk, once for each seed."""

import argparse

from scripts.harness import Server, chromium

from . import WALKS, take_walk

parser = argparse.ArgumentParser(prog="python -m benchmarks.walk")
parser.add_argument("walk", choices=WALKS)
parser.add_argument("seeds", nargs="+", type=int, metavar="SEED", help="an odd seed has a slow network")
parser.add_argument("--steps", type=int, default=100)
arguments = parser.parse_args()

with Server() as server, chromium() as browser:
    for seed in arguments.seeds:
        take_walk(browser, server, arguments.walk, seed, arguments.steps)
        print(f"seed {seed}: {arguments.steps} steps with no disagreement", flush=True)
