"""The one source of the Prometheus rules and the Grafana dashboards."""
