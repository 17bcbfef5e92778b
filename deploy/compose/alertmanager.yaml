# Alerts show on Alertmanager's own page. Give the receiver a webhook or a chat to be told of them.
route:
  receiver: nobody
  group_by: [alertname, job, app]
receivers:
  - name: nobody
