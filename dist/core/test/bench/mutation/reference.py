import pyarrow as pa

RESULT = pa.schema([("zone", pa.string()), ("gross", pa.int64()), ("points", pa.int64()), ("load", pa.int64())])


def gross(price, units, weight, zone):
    net = goods = (100 if price is None else price) * units
    net -= 65 if units >= 18 else 25 if units >= 10 else 0
    net += 12 + 2 * weight if weight > 20 else 7 if weight > 5 else 3
    if zone != "home" and weight >= 8:
        net += goods // 10 + 15
    if 4 <= units < 8 or zone == "far":
        net += 6
    return net + net // 5


def invoices(orders: pa.Table) -> pa.Table:
    zones = {}
    for row in {row["order"]: row for row in orders.to_pylist()}.values():
        if row["status"] == "paid" and row["units"] > 0:
            zones.setdefault(row["zone"], []).append(row)
    totals = [
        {
            "zone": zone,
            "gross": sum(gross(row["price"], row["units"], row["weight"], zone) for row in rows),
            "points": max(abs(3 * row["units"] - row["weight"]) + 2 for row in rows),
            "load": min(row["weight"] * row["units"] + 1 for row in rows),
        }
        for zone, rows in zones.items()
    ]
    return pa.Table.from_pylist(sorted(totals, key=lambda total: (-total["gross"], total["zone"])), RESULT)
