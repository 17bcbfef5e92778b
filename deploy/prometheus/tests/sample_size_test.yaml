# Written by `python -m deploy.generate`. Run with `promtool test rules`.
rule_files: [../rules.yaml]
evaluation_interval: 30s
tests:
- name: the effective sample counts each answer once, by its weight, and only since the start
  interval: 1m
  input_series:
  - {series: 'llm_eval_up{job="rag", instance="a"}', values: 1+0x2400}
  - {series: 'llm_eval_score_weight_total{job="rag", instance="a", score="faithfulness"}', values: 0 100+100x89}
  - {series: 'llm_eval_score_weighted_value_total{job="rag", instance="a", score="faithfulness"}', values: 0 90+90x89}
  - {series: 'llm_eval_score_weight_squared_total{job="rag", instance="a", score="faithfulness"}', values: 0 1000+1000x89}
  - {series: 'llm_eval_score_weight_squared_value_total{job="rag", instance="a", score="faithfulness"}', values: 0 900+900x89}
  - {series: 'llm_eval_score_weight_squared_value_squared_total{job="rag", instance="a", score="faithfulness"}', values: 0 850+850x89}
  - {series: 'llm_eval_outcome_weight_total{job="rag", instance="a", outcome="scored"}', values: 0 100+100x89}
  - {series: 'llm_eval_outcome_weight_total{job="rag", instance="a", outcome="refusal"}', values: 0 0+0x89}
  - {series: 'llm_eval_outcome_weight_total{job="rag", instance="a", outcome="no_context"}', values: 0 0+0x89}
  - {series: 'llm_eval_outcome_weight_total{job="rag", instance="a", outcome="failed"}', values: 0 0+0x89}
  - {series: 'llm_eval_flag_weight_total{job="rag", instance="a", flag="low_faithfulness"}', values: 0 0+0x89}
  - {series: 'llm_eval_flag_weight_total{job="rag", instance="a", flag="unsupported_claim"}', values: 0 20+20x89}
  - {series: 'llm_eval_outcome_weight_squared_total{job="rag", instance="a", outcome="scored"}', values: 0 1000+1000x89}
  - {series: 'llm_eval_outcome_weight_squared_total{job="rag", instance="a", outcome="refusal"}', values: 0 0+0x89}
  - {series: 'llm_eval_outcome_weight_squared_total{job="rag", instance="a", outcome="no_context"}', values: 0 0+0x89}
  - {series: 'llm_eval_outcome_weight_squared_total{job="rag", instance="a", outcome="failed"}', values: 0 0+0x89}
  - {series: 'llm_eval_flag_weight_squared_total{job="rag", instance="a", flag="low_faithfulness"}', values: 0 0+0x89}
  - {series: 'llm_eval_flag_weight_squared_total{job="rag", instance="a", flag="unsupported_claim"}', values: 0 200+200x89}
  - {series: 'llm_eval_score_weight_total{job="rag", instance="b", score="faithfulness"}', values: 0 300+300x89}
  - {series: 'llm_eval_score_weighted_value_total{job="rag", instance="b", score="faithfulness"}', values: 0 270+270x89}
  - {series: 'llm_eval_score_weight_squared_total{job="rag", instance="b", score="faithfulness"}', values: 0 9000+9000x89}
  - {series: 'llm_eval_score_weight_squared_value_total{job="rag", instance="b", score="faithfulness"}', values: 0 8100+8100x89}
  - {series: 'llm_eval_score_weight_squared_value_squared_total{job="rag", instance="b", score="faithfulness"}', values: 0 7650+7650x89}
  - {series: 'llm_eval_outcome_weight_total{job="rag", instance="b", outcome="scored"}', values: 0 300+300x89}
  - {series: 'llm_eval_outcome_weight_total{job="rag", instance="b", outcome="refusal"}', values: 0 0+0x89}
  - {series: 'llm_eval_outcome_weight_total{job="rag", instance="b", outcome="no_context"}', values: 0 0+0x89}
  - {series: 'llm_eval_outcome_weight_total{job="rag", instance="b", outcome="failed"}', values: 0 0+0x89}
  - {series: 'llm_eval_flag_weight_total{job="rag", instance="b", flag="low_faithfulness"}', values: 0 0+0x89}
  - {series: 'llm_eval_flag_weight_total{job="rag", instance="b", flag="unsupported_claim"}', values: 0 60+60x89}
  - {series: 'llm_eval_outcome_weight_squared_total{job="rag", instance="b", outcome="scored"}', values: 0 9000+9000x89}
  - {series: 'llm_eval_outcome_weight_squared_total{job="rag", instance="b", outcome="refusal"}', values: 0 0+0x89}
  - {series: 'llm_eval_outcome_weight_squared_total{job="rag", instance="b", outcome="no_context"}', values: 0 0+0x89}
  - {series: 'llm_eval_outcome_weight_squared_total{job="rag", instance="b", outcome="failed"}', values: 0 0+0x89}
  - {series: 'llm_eval_flag_weight_squared_total{job="rag", instance="b", flag="low_faithfulness"}', values: 0 0+0x89}
  - {series: 'llm_eval_flag_weight_squared_total{job="rag", instance="b", flag="unsupported_claim"}', values: 0 1800+1800x89}
  alert_rule_test:
  - alertname: LLMEvalNoBaseline
    eval_time: 90m
    exp_alerts:
    - exp_labels: {job: rag, severity: info}
      exp_annotations: {summary: 'Drift cannot be seen yet: there is no baseline (rag).', runbook_url: docs/runbook.md#llmevalnobaseline}
  promql_expr_test:
  - expr: ALERTS{alertstate="firing", alertname!~"LLMEvalNoBaseline"}
    eval_time: 90m
    exp_samples: []
  - expr: round(sum(llm_eval:score:samples{score="faithfulness", window="1h"}), 10)
    eval_time: 90m
    exp_samples:
    - {labels: '{}', value: 960}
  - expr: round(sum(llm_eval:score:samples{score="faithfulness", window="24h"}), 10)
    eval_time: 100m
    exp_samples:
    - {labels: '{}', value: 1440}
