# One server, Postgres and EventStoreDB. See docs/installing.md.
name: bluffhouse

services:
  server:
    extends: { file: services.yaml, service: server }
    environment:
      EVENTSTORE_URL: esdb://eventstore:2113?tls=false
      PUBLIC_URL: ${PUBLIC_URL:-}
      TRUST_PROXY: ${TRUST_PROXY:-}
    ports: ['${LISTEN_ON:-127.0.0.1:3000}:3000']
    depends_on:
      postgres: { condition: service_healthy }
      eventstore: { condition: service_healthy }

  postgres:
    extends: { file: services.yaml, service: postgres }

  eventstore:
    extends: { file: services.yaml, service: eventstore }
    environment:
      EVENTSTORE_CLUSTER_SIZE: '1'
      EVENTSTORE_NODE_HOST_ADVERTISE_AS: eventstore
    volumes: [eventstore:/var/lib/eventstore]

networks:
  storage: { internal: true }

volumes:
  postgres:
  eventstore:
