MODULES += e2e/apiguard
E2E += api-check e2e-api
BENCH += bench-api

# The release that is being prepared. Raise it once that is tagged: its records are then final.
RELEASE := 0.2.0

.PHONY: api-record

api-check: ## Check this project's Go API and the batch SDK's against their records
	go run ./cmd/gen api check . --api records/sdkloom --version $(RELEASE)
	go run ./cmd/gen api check sdk/schemas/batch.yaml --api records/batch --version $(RELEASE)

api-record: ## Record both APIs afresh as the release that is being prepared
	rm -f records/*/v$(RELEASE).txt
	go run ./cmd/gen api record . --api records/sdkloom --version $(RELEASE)
	go run ./cmd/gen api record sdk/schemas/batch.yaml --api records/batch --version $(RELEASE)

e2e-api: ## Test gen api against apidiff, pkg.go.dev's table and a browser; needs chromium
	go -C e2e/apiguard test -count=1 .

bench-api: peer ## Time gen api diff beside the peer
	go -C e2e/apiguard test -run '^$$' -bench . -benchtime 5x .
