apiVersion: 1
providers:
  - name: rag-eval-sidecar
    type: file
    options:
      path: /etc/grafana/dashboards
