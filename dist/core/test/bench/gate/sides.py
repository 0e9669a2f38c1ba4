def reference(frame):
    return frame.groupby("region", as_index=False)["price"].sum()


def equal(frame):
    return frame.groupby("region", as_index=False)["price"].sum()


def twice(frame):
    equal(frame)
    return equal(frame)
