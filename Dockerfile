ARG GO_IMAGE=golang:1.26

# No --platform=$BUILDPLATFORM here: Docker cannot parse that without BuildKit.
FROM $GO_IMAGE AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /image/pondbot . \
 && install -D -m 644 /etc/ssl/certs/ca-certificates.crt /image/etc/ssl/certs/ca-certificates.crt \
 && install -d -m 1777 /image/tmp \
 && install -d /empty

FROM scratch
COPY --from=build /image /
COPY --from=build --chown=65532:65532 /empty /data
USER 65532:65532
# A relative STATE_FILE lands in the volume too, and so do the state of `web` and backups.
WORKDIR /data
VOLUME /data
ENV STATE_FILE=/data/pondbot.db
# SQLite needs a second copy to rewrite a file, and /tmp may be read-only.
ENV SQLITE_TMPDIR=/data
ENTRYPOINT ["/pondbot"]
CMD ["serve"]
