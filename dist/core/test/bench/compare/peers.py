"""usage: peers.py write | LIBRARY   Writes equal frames in two orders, or prints the seconds that comparing takes."""

import statistics
import sys
import time

import numpy as np
import polars as pl

ROWS = 1_000_000


def write():
    random = np.random.default_rng(0)
    frame = pl.DataFrame(
        {
            "id": random.choice(10**9, ROWS, replace=False),
            "region": pl.Series([f"region-{number}" for number in range(500)]).gather(random.integers(0, 500, ROWS)),
            "quantity": random.integers(0, 1000, ROWS),
            "price": random.uniform(0, 1e6, ROWS),
            "at": pl.Series(random.integers(0, 2 * 10**15, ROWS)).cast(pl.Datetime),
            "paid": random.random(ROWS) < 0.5,
        }
    )
    frame.write_parquet("left.parquet")
    frame.sample(fraction=1, shuffle=True, seed=0).write_parquet("right.parquet")


def with_datacompy(left, right):
    from datacompy import PolarsCompare

    return PolarsCompare(left, right, join_columns="id", rel_tol=1e-7).matches()


def with_diffly(left, right):
    from diffly import compare_frames

    return compare_frames(left, right, primary_key="id", rel_tol=1e-7).equal()


def seconds_for(compare):
    left, right = pl.read_parquet("left.parquet"), pl.read_parquet("right.parquet")
    started = time.perf_counter()
    assert compare(left, right)
    return time.perf_counter() - started


if sys.argv[1] == "write":
    write()
else:
    runs = [seconds_for({"datacompy": with_datacompy, "diffly": with_diffly}[sys.argv[1]]) for _ in range(6)]
    print(statistics.median(runs[1:]))
