export const EXAMPLE_MODULE = "parity_example.py";

export const EXAMPLE_SOURCE = `"""Two versions of one job. Point parity.toml at your own, and delete this file."""

import pandas as pd
import polars as pl


def reference(orders: pd.DataFrame) -> pd.DataFrame:
    return orders.groupby("region", as_index=False).agg(total=("amount", "sum"))


def candidate(orders: pl.DataFrame) -> pl.DataFrame:
    # To see a finding, take out drop_nulls: pandas leaves a null region out, and Polars keeps it.
    return orders.drop_nulls("region").group_by("region").agg(total=pl.col("amount").sum())
`;

export const EXAMPLE_PACKAGES = ["pandas", "polars", "pyarrow"];

export const EXAMPLE_ENVIRONMENTS = `
# Parity builds these itself. Remove them to use your own Python.
[environments]
reference.requirements = ["pandas", "polars"]
candidate.requirements = ["pandas", "polars"]
`;

export const exampleCase = (name: string): string => `
[[cases]]
name = "${name}"

[cases.reference]
target = "parity_example:reference"
adapter = "pandas"
pandas_input = "native" # NumPy dtypes; "arrow" gives ArrowDtype columns

[cases.candidate]
target = "parity_example:candidate"
adapter = "polars"

[cases.comparison]
row_order = "keyed" # or "strict", or "ignore"
row_keys = ["region"]

# Inputs are generated from the schema. \`fixture = "orders.csv"\` on the case adds real rows.
[[cases.schema.columns]]
name = "region"
dtype = "string"
categories = ["north", "south", "east", "west"]

[[cases.schema.columns]]
name = "amount"
dtype = "int64"
nullable = false
minimum = -1000
maximum = 1000
`;
