"""One case, from the question to its outcome."""

from collections.abc import Callable
from functools import partial

from sidecar.gate import thresholds
from sidecar.gate.answers import NEEDS_A_MODEL, AnswerExaminer
from sidecar.gate.case import Case
from sidecar.gate.cassette import Cassette, asking
from sidecar.gate.dataset import redacted_id
from sidecar.gate.instruments import Instruments
from sidecar.gate.outcome import METRICS, RETRIEVAL_METRICS, Attempt, CaseOutcome, Problem
from sidecar.gate.retrieved import RetrievalExaminer
from sidecar.gate.sheet import Sheet
from sidecar.gate.suite import Suite
from sidecar.gate.targets.caller import Caller
from sidecar.gate.targets.exchange import Reply, Request, request_for
from sidecar.model.errors import UsageError
from sidecar.model.event import Event
from sidecar.model.verdict import Failed

_LABELS = "relevant_chunk_ids, relevant_keywords or graded_relevance"


class Examiner:
    def __init__(
        self,
        suite: Suite,
        instruments: Instruments,
        caller: Caller | None,
        cassette: Cassette | None,
        clock: Callable[[], float],
    ) -> None:
        _require_a_capable_judge(suite)
        self._settings = suite.settings
        self._redactor = suite.redactor
        self._caller = caller
        self._cassette = cassette
        self._clock = clock
        self._answers = AnswerExaminer(suite, instruments)
        self._retrieval = RetrievalExaminer(suite, instruments)

    def repeats(self, case: Case) -> int:
        return 1 if case.problem else case.repeats or self._settings.repeats

    async def attempt(self, case: Case, repeat: int) -> Attempt:
        began, sheet = self._clock(), Sheet(self._redactor.scrub)
        with asking(case.id, repeat):
            await self._fill(case, sheet)
        judged = sheet.result and sheet.result.event
        return Attempt(
            answer=judged.answer if judged else None,
            retrieved=sheet.retrieved,
            scores={name: sheet.scores[name] for name in METRICS if name in sheet.scores},
            details=sheet.details,
            result=sheet.result,
            problems=tuple(sheet.problems),
            seconds=self._clock() - began,
        )

    def outcome(self, case: Case, attempts: tuple[Attempt, ...]) -> CaseOutcome:
        # The judged event was redacted whole, which finds more than its question alone would.
        event = next((a.result.event for a in attempts if a.result and a.result.event), None)
        event = event or self._redactor.redact(_event(case, Reply(answer=""))).event
        return CaseOutcome(
            id=case.id,
            place=case.place,
            category=case.category and redacted_id(case.category, self._redactor),
            description=case.description and self._redactor.scrub(case.description),
            question=event.question,
            ground_truth=event.ground_truth,
            attempts=attempts,
            required_rate=case.pass_rate or self._settings.pass_rate,
        )

    async def _fill(self, case: Case, sheet: Sheet) -> None:
        if case.problem:
            sheet.error("case", Failed("rejected", case.problem), case.place)
            return
        if self._caller and not case.question.strip():
            sheet.error("case", Failed("rejected", "the question is empty"), case.place)
            return
        reply = await self._reply(case)
        if isinstance(reply, Failed):
            sheet.error("target", reply, "the target failed")
        elif problem := self._nothing_to_test(case, reply):
            sheet.problems.append(problem)
        else:
            await self._examine(case, reply, sheet)

    async def _reply(self, case: Case) -> Reply | Failed:
        if self._caller is None:
            return Reply(answer=case.answer, contexts=case.contexts)
        request = request_for(case, self._caller.target.inputs, self._settings.k)
        reply = await self._ask(self._caller, request)
        if isinstance(reply, Failed) or reply.contexts is not None:
            return reply
        return Reply(answer=reply.answer, contexts=request.contexts, tool_calls=reply.tool_calls)

    async def _ask(self, caller: Caller, request: Request) -> Reply | Failed:
        if self._cassette is None:
            return await caller.ask(request)
        key = [caller.target.identity, request]
        return await self._cassette.play("target", key, Reply, partial(caller.ask, request))

    def _nothing_to_test(self, case: Case, reply: Reply) -> Problem | None:
        if reply.answer is not None:
            return None
        name = f"{case.id} ({case.place})"
        if self._caller and (
            reply.tool_calls or thresholds.demands_an_answer(case, self._settings)
        ):
            return Problem("target", "the target gave no answer", "no_answer")
        if not self._retrieval.can_grade(case):
            hint = "" if self._caller else self._redactor.scrub(case.hint)
            message = f"{name} has no answer, and nothing to grade chunks by. Give it {_LABELS}."
            return Problem("case", message + hint, "nothing_to_grade")
        if reply.contexts is None:
            message = f"{name} has no retrieved chunks. Give it contexts, or the suite a target."
            return Problem("case", message, "no_chunks")
        return None

    async def _examine(self, case: Case, reply: Reply, sheet: Sheet) -> None:
        retrieves = self._retrieval.can_grade(case)
        # A case that expects an outcome is held to an answer, whether or not it has one.
        answers = reply.answer is not None or bool(case.expect or case.criterion)
        demands = thresholds.demands(case, self._settings, answers=answers, retrieves=retrieves)
        if reply.answer is not None:
            await self._answers.examine(case, _event(case, reply), demands.measured, sheet)
        else:
            sheet.why_missing |= dict.fromkeys(METRICS, "the case has no answer")
        if retrieves and reply.contexts is not None:
            await self._retrieval.examine(case, reply.contexts, sheet)
        else:
            why = "no chunks were given" if retrieves else f"the case has no {_LABELS}"
            sheet.why_missing |= dict.fromkeys(RETRIEVAL_METRICS, why)
        excused = sheet.excused - sheet.scores.keys()
        minimums = {m: limit for m, limit in demands.minimums.items() if m not in excused}
        sheet.problems += thresholds.shortfalls(minimums, sheet.scores, sheet.why_missing)


def _event(case: Case, reply: Reply) -> Event:
    return Event(
        id=case.id,
        question=case.question,
        history=case.history,
        contexts=reply.contexts,
        answer=reply.answer or "",
        ground_truth=case.ground_truth,
        metadata=case.metadata,
    )


def _require_a_capable_judge(suite: Suite) -> None:
    """Before any call is paid for."""
    if suite.config.judge == "llm":
        return
    asked = {"grade_by: model": "the suite"} if suite.settings.grade_by == "model" else {}
    for case in suite.cases:
        answers = bool(suite.settings.target) or case.answer is not None
        measured = thresholds.demands(case, suite.settings, answers=answers, retrieves=False)[0]
        for metric in NEEDS_A_MODEL:
            if metric in measured:
                asked.setdefault(metric, case.place)
    if asked:
        raise UsageError(
            "\n".join(
                f"{what} needs a language model, and the {suite.config.judge} judge has none "
                f"(first asked for by {place}). Use --judge llm."
                for what, place in asked.items()
            )
        )
