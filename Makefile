VERSION := $(shell sed -n 's/^const release = "\(.*\)"/\1/p' main.go)
GOLANGCI_LINT := go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
ACTIONLINT := go run github.com/rhysd/actionlint/cmd/actionlint@v1.7.12

.PHONY: run build test lint cross fuzz dist android clean

run: build
	./puzzlebox

build:
	@scripts/system-packages.sh build
	go build -o puzzlebox .

test:
	@scripts/system-packages.sh build test
	go test -timeout 30m ./...

lint:
	@scripts/system-packages.sh build
	go vet ./...
	$(GOLANGCI_LINT) run
	$(ACTIONLINT)
	go mod tidy -diff

# What can be checked of Windows and macOS from Linux.
cross:
	GOOS=windows CGO_ENABLED=0 go vet ./...
	GOOS=windows CGO_ENABLED=0 go build -o /dev/null .
	go run ./scripts/typecheck darwin arm64

fuzz:
	@scripts/system-packages.sh build
	scripts/fuzz.sh $(or $(FUZZTIME),30s)

dist:
	@scripts/system-packages.sh build dist
	scripts/dist.sh $(VERSION)

android:
	@scripts/android.sh $(VERSION)

clean:
	rm -rf puzzlebox dist
