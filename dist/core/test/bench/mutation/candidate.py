import numpy as np
import pandas as pd

BULK, PALLET = 10, 18
TAX_PERCENT = 20


def invoices(orders: pd.DataFrame) -> pd.DataFrame:
    latest = orders.drop_duplicates("order", keep="last")
    paid = latest[(latest["status"] == "paid") & (latest["units"] > 0)]
    units, weight = paid["units"], paid["weight"]
    goods = paid["price"].fillna(100) * units
    rebate = np.where(units >= BULK, 25, 0) + np.where(units >= PALLET, 40, 0)
    postage = np.where(weight > 20, 12 + weight * 2, np.where(weight <= 5, 3, 7))
    duty = (goods // 10 + 15).where((paid["zone"] != "home") & (weight >= 8), 0)
    handling = np.where((units // 4 == 1) | (paid["zone"] == "far"), 6, 0)
    net = goods - rebate + postage + duty + handling
    gross = net + net * TAX_PERCENT // 100
    points = (units * 3 - weight).abs() + 2
    lines = paid.assign(gross=gross, points=points, load=weight * units + 1)
    totals = lines.groupby("zone", as_index=False).agg(  # pragma: no mutate
        gross=("gross", "sum"),
        points=("points", "max"),
        load=("load", "min"),
    )
    return totals.sort_values(["gross", "zone"], ascending=[False, True]).reset_index(drop=True)
