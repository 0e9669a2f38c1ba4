"""Twelve pandas jobs. faulty.py rewrites each with one model-written slip, and fixed.py without it."""

import numpy as np
import pandas as pd


def free_shipping(lines):
    totals = (lines["quantity"] * lines["cents"]).groupby(lines["order"]).sum()
    return pd.DataFrame({"order": totals.index, "is_free": totals.to_numpy() >= 7500})


def sessions(clicks):
    gap = clicks.groupby("user")["at"].diff()
    return pd.DataFrame({"is_new": gap.isna() | (gap > pd.Timedelta(minutes=30))})


def quoted_trades(trades, quotes):
    return pd.merge_asof(trades, quotes, on="at", tolerance=pd.Timedelta(minutes=5))


def vat(invoices):
    return pd.DataFrame({"vat": (invoices["net"] * 19 + 50) // 100})


def clean_names(people):
    return pd.DataFrame({"is_blank": people["name"].str.strip(" \t\r\n\xa0") == ""})


def adults(people):
    comes_of_age = pd.to_datetime(people["born"]) + pd.DateOffset(years=18)
    return pd.DataFrame({"is_adult": comes_of_age <= pd.to_datetime(people["signed"])})


def podium(scores):
    return scores[scores.groupby("league")["points"].rank(method="min", ascending=False) <= 3]


def fiscal_quarter(sales):
    return pd.DataFrame({"quarter": (pd.to_datetime(sales["day"]).dt.month - 2) % 12 // 3 + 1})


def staff(users):
    return users[users["email"].str.contains("@corp.example", regex=False)]


def subscribers(orders, members):
    return orders[orders["email"].str.lower().isin(members["email"].str.lower())]


def weekly_total(sales):
    return pd.DataFrame({"total": sales.rolling("7D", on="at")["amount"].sum().to_numpy()})


def lockouts(logins):
    failed = logins[logins["outcome"] == "denied"]
    span = failed["at"] - failed.groupby("user")["at"].shift(2)
    return pd.DataFrame({"user": np.unique(failed["user"][span < pd.Timedelta(minutes=10)])})
