# One node behind Caddy, which gets and renews the certificate. See docs/hosting.md.
name: worldcraft

x-service: &service
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  ulimits:
    nofile: 65536
  logging:
    driver: local

services:
  worldcraft:
    <<: *service
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    # Any other WORLDCRAFT_ setting can go in it, beside DOMAIN.
    env_file: .env
    environment:
      WORLDCRAFT_PUBLIC_URL: https://${DOMAIN:?Put DOMAIN=games.example.org in deploy/.env}
      # It publishes no port, so only Caddy can reach it.
      WORLDCRAFT_TRUST_PROXY: '1'
    init: true
    stop_grace_period: 15s
    volumes:
      - rooms:/data

  caddy:
    <<: *service
    image: caddy:2
    cap_add: [NET_BIND_SERVICE]
    depends_on: [worldcraft]
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - '80:80'
      - '443:443'
      - '443:443/udp'
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
      - caddy:/config

volumes:
  rooms:
  certificates:
  caddy:
