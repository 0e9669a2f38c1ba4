"""Inputs from the user's own iterable or Hypothesis strategy."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from typing import Any

from .failure import Failure
from .loading import resolve
from .session import Session


def _draw_from_strategy(strategy: Any, count: int, seed: int, keep: Callable[[Any], None]) -> None:
    import hypothesis

    settings = hypothesis.settings(
        max_examples=count,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )

    def collect(example: Any) -> None:
        keep(example)

    hypothesis.seed(seed)(settings(hypothesis.given(strategy)(collect)))()


def generate(session: Session, request: dict[str, Any]) -> dict[str, Any]:
    factory = resolve(request["target"])
    examples: list[Any] = []

    def keep(example: Any) -> None:
        examples.append(session.outbox.encode(example))
        session.mark()

    try:
        source = factory()
        if any(base.__name__ == "SearchStrategy" for base in type(source).__mro__):
            _draw_from_strategy(source, request["count"], request["seed"], keep)
        else:
            for example in itertools.islice(source, request["count"]):
                keep(example)
    except Failure:
        raise
    except Exception as error:
        raise Failure.caused_by("failed", error) from None
    return {"examples": examples}
