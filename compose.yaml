services:
  hitblow:
    build: .
    env_file: .env
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs: /tmp
    cap_drop: [ALL]

volumes:
  data:
