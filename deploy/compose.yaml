# Two nodes and PostgreSQL, on the ports 8653 and 8654, for Caddy or nginx on the same machine.
# Put BARBU_PUBLIC_URL and POSTGRES_PASSWORD in a file .env beside this one, then: docker compose up --detach --wait
name: barbu

x-node: &node
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  restart: unless-stopped
  stop_grace_period: 20s
  # For the backup that a node makes before it migrates the database.
  volumes: ["backups:/data"]
  ulimits:
    nofile: 65536
  depends_on:
    database:
      condition: service_healthy
  environment:
    BARBU_DATABASE: postgresql://barbu@database/barbu
    PGPASSWORD: ${POSTGRES_PASSWORD:?}
    BARBU_PUBLIC_URL: ${BARBU_PUBLIC_URL:?}
    # To a container, this machine's proxy comes from the network's gateway.
    BARBU_TRUSTED_PROXIES: 172.30.86.1

services:
  node1:
    <<: *node
    command: serve --node-url http://node1:8652
    ports: ["127.0.0.1:8653:8652"]

  node2:
    <<: *node
    command: serve --node-url http://node2:8652
    ports: ["127.0.0.1:8654:8652"]

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: barbu
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username barbu
      interval: 2s
      retries: 30

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.86.0/24
          gateway: 172.30.86.1

volumes:
  backups:
  database:
