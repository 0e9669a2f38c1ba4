"""The pack of building rules with no Parity: each twin and each query once on each profile, and a count of matches."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import twins

PROFILES = ["basic", "edge"]
RULES = sorted(path.stem for path in Path("rules").glob("*.sql") if "." not in path.stem)


def text_of(stem, engine):
    own = Path(f"{stem}.{engine}.sql")
    return (own if own.exists() else Path(f"{stem}.sql")).read_text()


def scripts_for(engine):
    setup = text_of("setup/clock", engine) + text_of("setup/readings", engine)
    return setup, [text_of(f"rules/{rule}", engine).replace("$minutes", "5") for rule in RULES]


def on_duckdb(datasets):
    import duckdb

    setup, queries = scripts_for("duckdb")
    for tables in datasets:
        db = duckdb.connect(config={"threads": 1})
        for name, frame in tables.items():
            db.from_df(frame).create(name)
        db.execute(setup)
        yield from (db.execute(query).fetchall() for query in queries)


def on_sqlite(datasets):
    import sqlite3

    setup, queries = scripts_for("sqlite")
    for tables in datasets:
        db = sqlite3.connect(":memory:")
        for name, frame in tables.items():
            frame.to_sql(name, db, index=False)
        db.executescript(setup)
        yield from (db.execute(query).fetchall() for query in queries)


def through_node(engine, datasets):
    import pyarrow as pa
    from pyarrow import csv

    types = {"b": "boolean", "f": "float8", "M": "timestamptz", "O": "text"}
    jobs = []
    for index, tables in enumerate(datasets):
        jobs.append([])
        for name, frame in tables.items():
            file = f"{name}-{index}.csv"
            csv.write_csv(pa.Table.from_pandas(frame, preserve_index=False), file)
            columns = ", ".join(f"{column} {types[frame[column].dtype.kind]}" for column in frame)
            jobs[-1].append([name, columns, file])
    request = json.dumps([engine, jobs, *scripts_for("postgres")])
    return json.loads(subprocess.run(["node", "bare.mjs", request], check=True, stdout=subprocess.PIPE).stdout)


def in_imperial(history):
    return history.assign(
        supply_temp=history["supply_temp"] * 1.8 + 32,
        duct_pressure=history["duct_pressure"] / twins.PA_PER_INCH_OF_WATER,
        heating_valve=history["heating_valve"] * 100,
        cooling_valve=history["cooling_valve"] * 100,
    )


def main(engines):
    expected, datasets = [], []
    for profile in PROFILES:
        history, weather = (pd.read_parquet(f"data/ahu/{profile}/{name}.parquet") for name in ("history", "weather"))
        tidy = history.sort_values(["equipment_id", "ts"]).drop_duplicates(["equipment_id", "ts"], ignore_index=True)
        expected += [getattr(twins, rule)(tidy, weather).iloc[:, 1].to_numpy() for rule in RULES]
        datasets.append({"history": in_imperial(history), "weather": weather})
    for engine in engines:
        run = {"duckdb": on_duckdb, "sqlite": on_sqlite}.get(engine)
        results = run(datasets) if run else through_node(engine, datasets)
        found = ([float(value) for _, value in sorted(rows)] for rows in results)
        agree = [np.allclose(one, other, rtol=1e-7, atol=1e-6) for one, other in zip(expected, found)]
        print(f"matched={np.reshape(agree, (len(PROFILES), -1)).all(axis=0).sum()}")


main(sys.argv[1:])
