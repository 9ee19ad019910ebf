services:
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

volumes:
  state:
