services:
  chapter-oracle:
    image: chapter-oracle
    build: { context: ., dockerfile: Containerfile }
    pull_policy: never
    ports: ["3000:3000"]
    volumes: ["./books:/books:ro", "data:/data"]
    environment: [CHAPTER_ORACLE_PASSWORD, TZ]
    read_only: true
    restart: unless-stopped
volumes:
  data:
