# Each area adds its own targets in mk/AREA.mk, and lists them in these variables.
MODULES := .
E2E :=
BENCH :=

# Where the programs that linting and end-to-end tests need are installed.
TOOLS ?= .tools
override TOOLS := $(abspath $(TOOLS))
export SDKLOOM_TOOLS := $(TOOLS)
# Real schemas, which are not part of this repository. Only end-to-end tests and benchmarks read them.
SDKLOOM_SHARED ?= ../shared
override SDKLOOM_SHARED := $(abspath $(SDKLOOM_SHARED))
export SDKLOOM_SHARED
# Property tests try the same cases on every run. RAPID_SEED=0 picks new ones.
export RAPID_SEED ?= 1

.DEFAULT_GOAL := build
include $(sort $(wildcard mk/*.mk))

.PHONY: build test update e2e list-e2e bench help $(E2E) $(BENCH)

build: ## Build bin/gen
	go build -o bin/gen ./cmd/gen

test: ## Run the unit, golden and command-line tests; needs only Go
	go test ./...
	go -C sdk test ./...

update: ## Rewrite the golden files and the checked-in SDKs
	go test ./cmd/gen -run TestGolden -update
	go test ./schema -run TestMistakes -update
	go generate ./...

e2e: $(E2E) ## Run the end-to-end tests, installing what they need

list-e2e:
	@echo $(E2E)

bench: $(BENCH) ## Measure gen beside Pulumi's generator

help: ## List these targets
	@sed -n 's/^\([a-z0-9-]*\):.*## \(.*\)/\1\t\2/p' $(MAKEFILE_LIST) | sort | expand -t 20
