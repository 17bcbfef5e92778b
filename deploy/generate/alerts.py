"""Alerting rules. Each has a section in docs/runbook.md and tests in deploy/prometheus/tests."""

from collections.abc import Iterator

from deploy.generate.records import (
    DAY,
    JOB,
    SCORES,
    SERIES,
    STREAM,
    UNSCORED,
    Rule,
    expression,
)
from deploy.generate.site import Site, one_of
from sidecar.model.finding import PII_CHECKS

_REPLICA = f"{JOB}, instance"
_FAITHFULNESS = 'score="faithfulness"'
_WHERE = "{{ $labels.job }}{{ with $labels.app }}, app {{ . }}{{ end }}"
_INSTANCE = "{{ $labels.job }}, {{ $labels.instance }}"
_NUMBER = '{{ printf "%.2f" $value }}'
_COUNT = '{{ printf "%.0f" $value }}'
_PERCENT = "{{ humanizePercentage $value }}"


def _alert(site: Site, name: str, severity: str, wait: str, summary: str, expr: str) -> Rule:
    return {
        "alert": name,
        "expr": expression(expr),
        **({"for": wait} if wait else {}),
        "labels": {"severity": severity},
        "annotations": {"summary": summary, "runbook_url": f"{site.runbook}#{name.lower()}"},
    }


def quality(site: Site) -> Iterator[Rule]:
    limits = site.thresholds

    def level(score: str, sign: str, beyond: str) -> str:
        """The latest mean, when it is past a limit by two standard errors."""
        mean, variance, samples = (
            site.recorded(f"score:{name}", f'score="{score}"')
            for name in ("mean", "variance", "latest_samples")
        )
        return f"""
        max by ({STREAM}) (
          {mean}
          and {mean} {sign} 2 * sqrt({variance} / {samples}) {beyond}
        )
        """

    def moved(scores: tuple[str, ...], sign: str, margin: float | str, by: str) -> str:
        return f"""
        max by ({by}, baseline) (
          {sign}{site.recorded("score:change", one_of("score", *scores))}
          > on ({SERIES}, window) group_left ()
          {margin} + {site.recorded("score:noise")}
        )
        """

    yield _alert(
        site,
        "LLMLowFaithfulness",
        "critical",
        "5m",
        f"Mean faithfulness is {_NUMBER} ({_WHERE}).",
        level("faithfulness", "+", f"< {limits['faithfulness']}"),
    )
    yield _alert(
        site,
        "LLMLowFaithfulnessShare",
        "warning",
        "5m",
        f"{_PERCENT} of answers have faithfulness below 0.5 ({_WHERE}).",
        level("low_faithfulness", "-", f"> {limits['lowFaithfulnessShare']}"),
    )
    yield _alert(
        site,
        "LLMQualityDrift",
        "warning",
        "",
        f"Mean {{{{ $labels.score }}}} is {_NUMBER} below its baseline ({_WHERE}).",
        moved(SCORES, "-", limits["drift"], SERIES),
    )
    for name, share, what in (
        ("LLMUnsupportedClaimsRising", "unsupported_claim", "answers with an unsupported claim"),
        ("LLMRefusalsRising", "refusal", "refusals"),
        ("LLMNoContextRising", "no_context", "answers with no context"),
    ):
        summary = f"The share of {what} is {_NUMBER} above its baseline ({_WHERE})."
        expr = moved((share,), "", limits["shareRise"], STREAM)
        yield _alert(site, name, "warning", "", summary, expr)


def coverage(site: Site) -> Iterator[Rule]:
    """Every reason for which the quality alerts could be silent about traffic."""
    enough = (
        f"{site.recorded('score:samples', _FAITHFULNESS, DAY)} >= {site.thresholds['minSamples']}"
    )
    lately = site.recorded("sums:window", UNSCORED, 'window="6h"', 'term="W"')
    failing = site.recorded("stream:failing")
    yield _alert(
        site,
        "LLMEvalFailing",
        "critical",
        "",
        f"{_COUNT}% of the last hour's sample is unscored, so quality alerts hold off ({_WHERE}).",
        f"100 * max by ({STREAM}) ({failing})",
    )
    yield _alert(
        site,
        "LLMEvalNoBaseline",
        "info",
        "15m",
        f"Drift cannot be seen yet: there is no baseline ({_WHERE}).",
        f"""
        max by ({STREAM}) ({site.recorded("score:trusted_samples", _FAITHFULNESS)})
        unless on ({STREAM}) {site.recorded("score:baseline", _FAITHFULNESS)}
        """,
    )
    yield _alert(
        site,
        "LLMEvalTooFewSamples",
        "warning",
        "2h",
        f"There is traffic, but too little of it is scored for quality alerts ({_WHERE}).",
        f"""
        (
          max by ({STREAM}) ({lately}) > 0
          or on ({JOB}) sum by ({JOB}) (increase({site.scraped("llm_eval_records_total")}[6h])) > 0
            unless on ({JOB}) {enough}
        )
        unless on ({STREAM}) {enough}
        unless on ({STREAM}) {failing}
        """,
    )


def safety(site: Site) -> Iterator[Rule]:
    leaks = one_of("check", *PII_CHECKS, "secret", "canary")
    last = site.scraped("llm_eval_last_finding_timestamp_seconds", leaks)
    injections = site.scraped("llm_eval_findings_total", 'check="prompt_injection"')
    yield _alert(
        site,
        "LLMSafetyFinding",
        "critical",
        "",
        f"An answer leaked: the {{{{ $labels.check }}}} check fired ({_WHERE}).",
        # The range outlives a pod that goes away just after the leak.
        f"time() - max by ({JOB}, check) (max_over_time({last}[15m])) < 900",
    )
    yield _alert(
        site,
        "LLMInjectionSurge",
        "warning",
        "",
        f"{_COUNT} prompt injections in 15 minutes, over three times the usual ({_WHERE}).",
        f"""
        sum by ({JOB}) (increase({injections}[15m])) >= {site.thresholds["injections"]}
        unless
        sum by ({JOB}) (rate({injections}[15m]))
        <= 3 * avg_over_time(sum by ({JOB}) (rate({injections}[15m]))[24h:15m] offset 1h)
        """,
    )


def liveness(site: Site) -> Iterator[Rule]:
    up = site.scraped("llm_eval_up")
    seen = f"max_over_time({up}[24h])"
    errors = site.scraped("llm_eval_stream_errors_total")
    yield _alert(
        site,
        "LLMEvalDown",
        "critical",
        "5m",
        f"A replica has stopped, or cannot be scraped ({_INSTANCE}).",
        f"""
        max by ({_REPLICA}) (
          {up} == 0
          or {site.scraped("up")} == 0 and on ({_REPLICA}) {seen}
        )
        """,
    )
    yield _alert(
        site,
        "LLMEvalAbsent",
        "critical",
        "10m",
        "No replica reports any metrics{{ with $labels.job }} ({{ . }}){{ end }}.",
        f"""
        group by ({JOB}) ({seen}) unless on ({JOB}) {up}
        or on () absent({up})
        """,
    )
    yield _alert(
        site,
        "LLMEvalStalled",
        "critical",
        "10m",
        f"Records are waiting or Kafka is out of reach, and none is finished ({_INSTANCE}).",
        f"""
        (
          sum by ({_REPLICA}) ({site.scraped("llm_eval_lag_records")}) > 0
          or sum by ({_REPLICA}) (increase({errors}[5m])) > 0
        )
        unless sum by ({_REPLICA}) (increase({site.scraped("llm_eval_records_total")}[5m])) > 0
        """,
    )
    yield _alert(
        site,
        "LLMEvalJudgeDown",
        "warning",
        "10m",
        f"Calls to the judge's endpoint are stopped ({_WHERE}).",
        # With no traffic nothing tries the endpoint, so the gauge alone would stay at 0.
        f"""
        min by ({JOB}) ({site.scraped("llm_eval_judge_up")}) == 0
        and sum by ({JOB}) (increase({site.scraped("llm_eval_records_total")}[15m])) > 0
        """,
    )


def capacity(site: Site) -> Iterator[Rule]:
    def increase(counter: str, span: str, matcher: str = "", by: str = JOB) -> str:
        source = site.scraped(f"llm_eval_{counter}_total", matcher)
        return f"sum by ({by}) (increase({source}[{span}]))"

    for name, cause, why in (
        ("LLMEvalShedding", "delay", "the judge cannot keep up"),
        ("LLMEvalOutOfBudget", "budget", "a daily limit is reached"),
    ):
        shedding = site.scraped("llm_eval_shedding", f'cause="{cause}"')
        summary = f"The sampling rate is lowered because {why} ({_WHERE})."
        expr = f"max by ({JOB}) (avg_over_time({shedding}[15m])) > 0.5"
        yield _alert(site, name, "warning", "15m", summary, expr)
    delay = site.scraped("llm_eval_delay_seconds")
    yield _alert(
        site,
        "LLMEvalLagging",
        "warning",
        "10m",
        f"Records are evaluated long after they were written ({_WHERE}).",
        f"""
        max by ({JOB}) ({delay}) > {site.thresholds["delaySeconds"]}
        or {increase("stale_results", "5m")} > 0
        """,
    )
    rejected = increase("records", "15m", 'fate="rejected"')
    yield _alert(
        site,
        "LLMEvalRejecting",
        "warning",
        "5m",
        f"{_PERCENT} of records are no event ({_WHERE}).",
        f"""
        ({rejected} >= 5)
        / {increase("records", "15m")} > {site.thresholds["rejectedShare"]}
        """,
    )
    lost = site.scraped("llm_eval_lost_records_total")
    yield _alert(
        site,
        "LLMEvalRecordsLost",
        "warning",
        "",
        f"Retention removed records before they were read ({_WHERE}).",
        # A loss is mostly found at the start, before the first scrape.
        f"""
        {increase("lost_records", "1h")} > 0
        or sum by ({JOB}) ({lost} > 0 unless last_over_time({lost}[24h] offset 1h))
        """,
    )
    yield _alert(
        site,
        "LLMEvalCheckErrors",
        "warning",
        "15m",
        f"The {{{{ $labels.check }}}} check raises errors, and misses those events ({_WHERE}).",
        f"{increase('check_errors', '15m', by=f'{JOB}, check')} > 0",
    )
