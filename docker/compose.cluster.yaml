# Two servers behind a proxy with HTTPS, Postgres, and three EventStoreDB nodes. See docs/installing.md.
name: bluffhouse-cluster

services:
  proxy:
    image: caddy:2.11-alpine
    user: '1000:1000'
    environment:
      DOMAIN: ${DOMAIN:?set it in docker/.env, to the site's name, such as play.example.com or localhost}
    ports: ['80:80', '443:443']
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, proxy:/data]
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    restart: unless-stopped
    logging: { driver: local }

  server1: &server
    extends: { file: services.yaml, service: server }
    environment:
      EVENTSTORE_URL: esdb://eventstore1:2113,eventstore2:2113,eventstore3:2113?tls=false
      HOST: '::'
      PUBLIC_URL: https://${DOMAIN}
      # The servers publish no port, so every visitor comes through exactly one proxy.
      TRUST_PROXY: '1'
    depends_on:
      postgres: { condition: service_healthy }
      # Any two of the three will do.
      eventstore1: { condition: service_healthy, required: false }
      eventstore2: { condition: service_healthy, required: false }
      eventstore3: { condition: service_healthy, required: false }

  server2: *server

  postgres:
    extends: { file: services.yaml, service: postgres }

  eventstore1:
    extends: { file: services.yaml, service: eventstore }
    environment:
      EVENTSTORE_CLUSTER_SIZE: '3'
      EVENTSTORE_GOSSIP_SEED: eventstore2:2113,eventstore3:2113
      EVENTSTORE_NODE_HOST_ADVERTISE_AS: eventstore1
      EVENTSTORE_REPLICATION_HOST_ADVERTISE_AS: eventstore1
    volumes: [eventstore1:/var/lib/eventstore]

  eventstore2:
    extends: { file: services.yaml, service: eventstore }
    environment:
      EVENTSTORE_CLUSTER_SIZE: '3'
      EVENTSTORE_GOSSIP_SEED: eventstore1:2113,eventstore3:2113
      EVENTSTORE_NODE_HOST_ADVERTISE_AS: eventstore2
      EVENTSTORE_REPLICATION_HOST_ADVERTISE_AS: eventstore2
    volumes: [eventstore2:/var/lib/eventstore]

  eventstore3:
    extends: { file: services.yaml, service: eventstore }
    environment:
      EVENTSTORE_CLUSTER_SIZE: '3'
      EVENTSTORE_GOSSIP_SEED: eventstore1:2113,eventstore2:2113
      EVENTSTORE_NODE_HOST_ADVERTISE_AS: eventstore3
      EVENTSTORE_REPLICATION_HOST_ADVERTISE_AS: eventstore3
    volumes: [eventstore3:/var/lib/eventstore]

networks:
  # Without IPv6 here, Docker relays every IPv6 visitor from its own address, and they all share one rate limit.
  default: { enable_ipv6: true }
  storage: { internal: true }

volumes:
  proxy:
  postgres:
  eventstore1:
  eventstore2:
  eventstore3:
