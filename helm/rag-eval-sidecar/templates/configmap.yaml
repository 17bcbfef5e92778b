{{- include "rag-eval-sidecar.validate" . -}}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "rag-eval-sidecar.fullname" . | quote }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "rag-eval-sidecar.labels" . | nindent 4 }}
data:
  sidecar.yaml: |
    {{- include "rag-eval-sidecar.settingsFile" . | nindent 4 }}
