"""usage: shapes.py write|floor NAME...   Large fixtures of awkward shapes, and the least that checking one costs."""

import sys

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa


def reference(frame):
    return frame[frame["id"] >= 10].reset_index(drop=True)


def candidate(frame):
    return frame.filter(pl.col("id") >= 10)


def reversed_candidate(frame):
    return candidate(frame).reverse()


def reference_join(orders, customers, products):
    return orders.merge(customers, on="customer").merge(products, on="product")


def candidate_join(orders, customers, products):
    return orders.join(customers, on="customer").join(products, on="product")


def words(random, rows, length, variety=5000):
    letters = random.integers(97, 123, (variety, length), np.uint8)
    return pa.array([row.tobytes().decode() for row in letters]).take(random.integers(0, variety, rows))


def wide(random, rows=20_000):
    kinds = [lambda: random.random(rows), lambda: random.integers(0, 999, rows), lambda: words(random, rows, 6, 50)]
    return {f"c{index}": kinds[index % 3]() for index in range(499)}


def text(random, rows=50_000):
    return {"body": words(random, rows, 2000)}


def nested(random, rows=300_000):
    offsets = np.concatenate([[0], random.integers(0, 8, rows).cumsum()]).astype(np.int32)
    return {
        "readings": pa.ListArray.from_arrays(offsets, random.random(offsets[-1])),
        "address": pa.StructArray.from_arrays([words(random, rows, 9), random.integers(0, 99, rows)], ["town", "no"]),
    }


def decimal(random, rows=1_000_000):
    return {name: pa.array(random.uniform(-1e6, 1e6, rows)).cast(pa.decimal128(18, 4)) for name in ("net", "tax")}


def category(random, rows=1_000_000):
    moments = pa.array(random.integers(0, 2 * 10**18, rows), pa.timestamp("ns", "UTC"))
    return {"kind": words(random, rows, 8, 40).dictionary_encode(), "at": moments, "ok": random.random(rows) < 0.5}


def csv(random, rows=500_000):
    days = pa.array(random.integers(0, 20_000, rows, np.int32)).cast(pa.date32())
    return {"region": words(random, rows, 8), "price": random.uniform(0, 1e4, rows).round(2), "day": days}


def with_id(columns):
    return pa.table({"id": np.arange(len(next(iter(columns.values())))), **columns})


def write(name):
    import pyarrow.csv as pc
    import pyarrow.parquet as pq

    random = np.random.default_rng(0)
    if name == "csv":
        pc.write_csv(with_id(csv(random)), "csv.csv")
    elif name == "join":
        sizes = {"customer": 50_000, "product": 2000}
        orders = with_id({key: random.integers(0, size, 1_000_000) for key, size in sizes.items()})
        pq.write_table(orders, "orders.parquet")
        for key, size in sizes.items():
            pq.write_table(pa.table({key: np.arange(size), f"{key}_name": words(random, size, 12)}), f"{key}s.parquet")
    else:
        pq.write_table(with_id(globals()[name](random)), f"{name}.parquet")


def floor(name):
    import pyarrow.csv as pc
    import pyarrow.parquet as pq

    files = ["orders", "customers", "products"] if name == "join" else [name]
    tables = [pc.read_csv("csv.csv")] if name == "csv" else [pq.read_table(f"{file}.parquet") for file in files]
    old, new = (reference_join, candidate_join) if name == "join" else (reference, candidate)
    for _ in range(2):
        pa.Table.from_pandas(old(*(table.to_pandas(types_mapper=pd.ArrowDtype) for table in tables)))
        new(*map(pl.from_arrow, tables)).to_arrow()


if __name__ == "__main__":
    for each in sys.argv[2:]:
        {"write": write, "floor": floor}[sys.argv[1]](each)
