FROM python:3.11.13-slim-bookworm

WORKDIR /src
COPY . .
RUN pip install --no-cache-dir -c requirements.txt . \
    && useradd --uid 10001 --no-create-home hitblow \
    && install -d -o hitblow -m 700 /data

USER 10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["hitblow"]
# Docker restarts at once, and Discord resets a token after 1,000 logins in a day.
CMD ["run", "--pause", "100"]
