"""usage: write.py ROWS   Writes orders.parquet. Prints the bytes of it, and of one output, as Arrow."""

import sys

import numpy as np
import orders
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq

rows = int(sys.argv[1])
random = np.random.default_rng(0)
ids, quantities = random.choice(10**9, rows, replace=False), random.integers(-100, 1001, rows)
gaps = random.random((3, rows)) < 0.1
marked = rows * 5 // 7
ids[marked], quantities[marked], gaps[:, marked] = orders.MARKED_ORDER, 1, False
regions = pa.array([f"r{number}" for number in range(500)])
table = pa.table(
    {
        "order_id": ids,
        "region": regions.take(pa.array(random.integers(0, 500, rows), mask=gaps[0])),
        "quantity": pa.array(quantities, mask=gaps[1]),
        "price": pa.array(random.uniform(0, 1e6, rows), mask=gaps[2]),
    }
)
pq.write_table(table, "orders.parquet")
print(table.nbytes, orders.candidate(pl.from_arrow(table)).to_arrow().nbytes)
