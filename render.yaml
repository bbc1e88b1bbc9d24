# Hanpan on Render: in its dashboard, choose New, Blueprint, and your fork. See docs/server.md.
services:
  - type: web
    name: hanpan
    runtime: docker
    plan: standard
    region: singapore
    healthCheckPath: /healthz
    envVars:
      - key: PORT
        value: '8000'
      - key: HANPAN_DB
        fromDatabase:
          name: hanpan-db
          property: connectionString
      # Requests come through Cloudflare and then Render's own proxy, so X-Forwarded-For ends in Cloudflare's address.
      - key: HANPAN_ADDRESS_HEADER
        value: CF-Connecting-IP
      - key: FORWARDED_ALLOW_IPS
        value: 10.0.0.0/8

databases:
  - name: hanpan-db
    plan: basic-256mb
    region: singapore
    diskSizeGB: 1
    ipAllowList: []
