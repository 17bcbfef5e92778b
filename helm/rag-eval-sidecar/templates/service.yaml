{{- if eq .Values.mode "deployment" }}
apiVersion: v1
kind: Service
metadata:
  name: {{ include "rag-eval-sidecar.fullname" . | quote }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "rag-eval-sidecar.labels" . | nindent 4 }}
spec:
  {{- /* Headless: each replica has its own counters, so a scrape must never be load-balanced. */}}
  clusterIP: None
  publishNotReadyAddresses: true
  selector:
    {{- include "rag-eval-sidecar.selectorLabels" . | nindent 4 }}
  ports:
    - name: metrics
      port: {{ include "rag-eval-sidecar.port" . }}
      targetPort: rag-eval
{{- end }}
