class Stock:
    def __init__(self) -> None:
        self.levels: dict[str, int] = {}

    def receive(self, sku: str, count: int) -> None:
        if count < 1:
            raise ValueError("count must be positive")
        self.levels[sku] = self.levels.get(sku, 0) + count

    def ship(self, sku: str, count: int) -> bool:
        if count < 1 or self.levels.get(sku, 0) < count:
            return False
        self.levels[sku] -= count
        return True

    def level(self, sku: str) -> int:
        return self.levels.get(sku, 0)


class Rewrite(Stock):
    def level(self, sku: str) -> int:
        return self.levels[sku] if sku in self.levels else 0


class Recorder(Stock):
    """Writes down every call, for the bare loop to make again."""

    def __init__(self) -> None:
        super().__init__()
        self._log = open("calls.txt", "a", buffering=1)
        print(repr(("new",)), file=self._log)

    def receive(self, sku: str, count: int) -> None:
        print(ascii(("receive", sku, count)), file=self._log)
        super().receive(sku, count)

    def ship(self, sku: str, count: int) -> bool:
        print(ascii(("ship", sku, count)), file=self._log)
        return super().ship(sku, count)

    def level(self, sku: str) -> int:
        print(ascii(("level", sku)), file=self._log)
        return super().level(sku)


class Counted(Stock):
    """Adds a byte to a file for each run of the pair."""

    def __init__(self) -> None:
        super().__init__()
        with open("runs.txt", "a") as runs:
            runs.write(".")


class Planted(Stock):
    """Goes wrong once one article has been received, shipped and received again."""

    def __init__(self) -> None:
        super().__init__()
        self._stage = 0

    def receive(self, sku: str, count: int) -> None:
        super().receive(sku, count)
        self._stage += sku == "kettle" and self._stage in (0, 2)

    def ship(self, sku: str, count: int) -> bool:
        self._stage += sku == "kettle" and self._stage == 1
        return super().ship(sku, count)

    def level(self, sku: str) -> int:
        return super().level(sku) + (sku == "kettle" and self._stage == 3)
