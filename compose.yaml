services:
  # The bot on Discord: docker compose up -d --build
  pondbot:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      # This wins over .env, as only the volume can be written to.
      STATE_FILE: /data/pondbot.db
      # For Prometheus, change this to :9090 and publish the port.
      METRICS_ADDR: 127.0.0.1:9090
    volumes:
      # A new named volume takes its owner from the image, so the non-root user can write to it.
      - state:/data
    read_only: true
    cap_drop: [ALL]
    healthcheck:
      test: [CMD, /pondbot, health]
      interval: 30s
      timeout: 5s
      start_period: 1m

  # The room in a browser. Put ROOM_URL in .env, and then:
  #   docker compose up -d --build --wait room
  #   docker compose cp room:/data/host-link.txt .
  room:
    profiles: [room]
    build: .
    restart: unless-stopped
    command:
      - web
      - --listen=:${ROOM_PORT:-8080}
      # A container cannot tell by which address pupils reach its computer.
      - --url=${ROOM_URL:-}
      # Docker logs all that is printed, and whoever has the link is the host.
      - --link-file=host-link.txt
    # Not all of .env, as the room has no use for the bot's token.
    environment:
      STATE_KEY: ${STATE_KEY:-}
      BACKUP_KEY: ${BACKUP_KEY:-}
      PRIVACY_URL: ${PRIVACY_URL:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
    ports:
      - ${ROOM_PORT:-8080}:${ROOM_PORT:-8080}
    volumes:
      - room-state:/data
    read_only: true
    cap_drop: [ALL]
    healthcheck:
      test: [CMD, /pondbot, health, "--room=:${ROOM_PORT:-8080}"]
      interval: 30s
      timeout: 5s
      start_period: 1m

volumes:
  state:
  room-state:
