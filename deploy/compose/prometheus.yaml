global:
  scrape_interval: 15s
  evaluation_interval: 15s
rule_files: [rules.yaml]
alerting:
  alertmanagers:
    - static_configs:
        - targets: ["alertmanager:9093"]
scrape_configs:
  - job_name: rag-eval-sidecar
    static_configs:
      - targets: ["sidecar:9464"]
