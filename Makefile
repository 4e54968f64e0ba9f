VERSION := $(shell sed -n 's/^const release = "\(.*\)"/\1/p' main.go)
GOLANGCI_LINT := go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
ACTIONLINT := go run github.com/rhysd/actionlint/cmd/actionlint@v1.7.12

.PHONY: run build test test-clipboard test-mac-keys test-web test-windows lint format cross fuzz dist android macos clean

run: build
	./puzzlebox

build:
	@scripts/system-packages.sh build
	go build -o puzzlebox .

test:
	@scripts/system-packages.sh build test
	go test -timeout 30m ./...

test-clipboard:
	@scripts/system-packages.sh build test clipboard
	go test ./ui/e2e -run CopiedAndPasted -gtk

test-mac-keys:
	@scripts/system-packages.sh build
	scripts/test-mac-keys.sh

test-web:
	@scripts/system-packages.sh build web
	scripts/test-web.sh

test-windows:
	@scripts/system-packages.sh windows
	scripts/test-windows.sh

lint:
	@scripts/system-packages.sh build
	go vet ./...
	$(GOLANGCI_LINT) run
	$(ACTIONLINT)
	go mod tidy -diff

format:
	$(GOLANGCI_LINT) fmt

# What can be checked of the other systems without their own compilers. Phones may have 32 bits.
cross:
	GOOS=windows CGO_ENABLED=0 go vet ./...
	go run ./scripts/typecheck darwin arm64
	go run ./scripts/typecheck linux arm

fuzz:
	@scripts/system-packages.sh build
	scripts/fuzz.sh $(or $(FUZZTIME),30s)

dist:
	@scripts/system-packages.sh build dist
	scripts/dist.sh $(VERSION)

android:
	@scripts/android.sh $(VERSION)

macos:
	scripts/macos.sh $(VERSION)

clean:
	rm -rf puzzlebox dist
