from datetime import timedelta

from polars import col


def free_shipping(lines):
    return lines.group_by("order").agg(is_free=(col.quantity * col.cents).sum() >= 7500).sort("order")


def sessions(clicks):
    return clicks.select(is_new=(col.at.diff().over("user") > timedelta(minutes=30)).fill_null(True))


def quoted_trades(trades, quotes):
    return trades.join_asof(quotes, on="at", tolerance="5m")


def vat(invoices):
    return invoices.select(vat=(col.net * 19 + 50) // 100)


def clean_names(people):
    return people.select(is_blank=col("name").str.strip_chars(" \t\r\n\xa0") == "")


def adults(people):
    return people.select(is_adult=col.born.dt.offset_by("18y") <= col.signed)


def podium(scores):
    return scores.filter(col.points.rank("min", descending=True).over("league") <= 3)


def fiscal_quarter(sales):
    return sales.select(quarter=col.day.dt.offset_by("-1mo").dt.quarter())


def staff(users):
    return users.filter(col.email.str.contains("@corp.example", literal=True))


def subscribers(orders, members):
    return orders.filter(col.email.str.to_lowercase().is_in(members["email"].str.to_lowercase().implode()))


def weekly_total(sales):
    return sales.select(total=col.amount.rolling_sum_by("at", "7d"))


def lockouts(logins):
    span = col.at - col.at.shift(2).over("user")
    return logins.filter(col.outcome == "denied").filter(span < timedelta(minutes=10)).select(col.user.unique().sort())
