# Hanpan behind HTTPS. Put DOMAIN=hanpan.example.org in a file named .env, and run: docker compose up -d --build
name: hanpan

services:
  hanpan:
    build: .
    restart: unless-stopped
    environment:
      # No port is published, so only Caddy connects, and it drops a visitor's own X-Forwarded-For.
      FORWARDED_ALLOW_IPS: '*'
    volumes:
      - data:/data
    cap_drop: [ALL]

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?Put DOMAIN=your.domain in a file named .env}
    ports:
      - 80:80
      - 443:443
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      hanpan:
        condition: service_healthy

volumes:
  data:
  certificates:
