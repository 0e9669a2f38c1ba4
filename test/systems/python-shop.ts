/** A store in Python, its faulty rewrites, and systems that cannot be judged. */
export const SHOP = `
import asyncio, dataclasses, decimal, itertools, os, random, threading, time, uuid

class Store:
    def __init__(self):
        self.items, self._outbox, self._down, self._lock = {}, [], False, threading.Lock()
    def apply_fault(self, event):
        self._down = event.action == "activate"
    def put(self, key: str, count: int = 1) -> None:
        if self._down:
            raise ConnectionError("down")
        self.items[key] = self.items.get(key, 0) + count
        self._outbox.append(key)
    def take(self, key: str) -> int:
        return self.items.pop(key)

class Retyped(Store):
    def put(self, key: "bytes | str", count=1):
        return super().put(key, count)

class Renamed(Store):
    take = None
    def put(self, name, count=1):
        return super().put(name, count)
    def extra(self): ...

class KeepsTaken(Store):
    def take(self, key):
        return self.items[key]

class KeepsTakenAndMiscounts(Store):
    def take(self, key):
        return self.items[key] + (len(self.items) > 2)

class Chatty(Store):
    def put(self, key, count=1):
        if self._down:
            self._outbox.append(key)
        super().put(key, count)

class StaysDown(Store):
    def apply_fault(self, event):
        self._down = self._down or event.action == "activate"

class Hangs(Store):
    def take(self, key):
        while True: pass

class Crashes(Store):
    def take(self, key):
        os._exit(3)

class Slow(Store):
    def put(self, key, count=1):
        time.sleep(0.15)
        super().put(key, count)

class SlowToBuild(Store):
    def __init__(self):
        super().__init__()
        time.sleep(0.02)

class Leaks(Store):
    def __init__(self):
        super().__init__()
        self.file = open(os.devnull)

class SharesData(Store):
    shared = {}
    def __init__(self):
        super().__init__()
        self.items = self.shared

class Flaky(Store):
    _calls = itertools.count(1)
    def take(self, key):
        return super().take(key) + next(self._calls)

ONE = Store()
def singleton(): return ONE
def broken(): raise RuntimeError("no database")
def outbox(system): return list(system._outbox)

@dataclasses.dataclass
class Line:
    sku: str
    price: decimal.Decimal

class Rich:
    def __init__(self):
        self.ring = [2**70, {1, 2}, (1, "a"), Line("a", decimal.Decimal("1.10"))]
        self.ring.append(self.ring)
    def add(self, line: Line) -> Line:
        return dataclasses.replace(line, price=line.price * 2)
    def grow(self) -> None:
        self.ring[0] += 1

class Draft:
    def __init__(self): self._writes = []

class Journal:
    def __init__(self): self.lines = []
    def begin(self) -> Draft: return Draft()
    def write(self, draft: Draft, text: str) -> "Journal":
        draft._writes.append(text)
        return self
    def commit(self, draft: Draft) -> None:
        self.lines += draft._writes
        draft._writes = []

class CommitsTwice(Journal):
    def commit(self, draft: Draft) -> None:
        self.lines += draft._writes

class RichAgain(Rich): pass
class RichByOne(Rich):
    def grow(self):
        self.ring[0] += 2

class Meter:
    def __init__(self): self.total = 0.0
    def add(self, amount):
        self.total += amount
        return {"id": uuid.uuid4().hex, "third": amount / 3}

class Rounded(Meter):
    def add(self, amount):
        return {**super().add(amount), "third": round(amount / 3, 4)}

class Drifts(Meter):
    def add(self, amount):
        self.total += 1e-12
        return super().add(amount)

def third(result): return result["third"]
def roughly(left, right): return abs(left["third"] - right["third"]) < 0.01
def exactly(left, right): return left["third"] == right["third"]

class Sessions:
    def __init__(self): self._open, self._next, self._lock = set(), 7000, asyncio.Lock()
    async def open(self) -> str:
        async with self._lock:
            self._next += 13
            self._open.add(token := f"s{self._next:x}")
            return token
    async def close(self, token: str) -> bool:
        await asyncio.sleep(0)
        return token in self._open and not self._open.remove(token)

class NeverCloses(Sessions):
    async def close(self, token):
        return token in self._open
`;
