MODULES += e2e/apiguard
E2E += api-check e2e-api
BENCH += bench-api

# The release that is being prepared. Once that is tagged, add it to RELEASED and raise it.
RELEASE := 0.2.0
# The releases whose records are final.
RELEASED := 0.1.0

RECORDS := records
API := go run ./cmd/gen api

# Each guarded API has a folder in RECORDS, and a source.
GUARDED := sdkloom batch
SOURCE.sdkloom := .
SOURCE.batch := sdk/schemas/batch.yaml

recorded-versions = $(patsubst v%.txt,%,$(notdir $(wildcard $(RECORDS)/*/v*.txt)))
final-versions = $(sort $(RELEASED) $(filter-out $(RELEASE),$(recorded-versions)))
highest-version = $(lastword $(shell printf '%s\n' $(final-versions) $(RELEASE) | sort -V))

.PHONY: api-record $(GUARDED:%=api-check-%)

api-check: $(GUARDED:%=api-check-%) ## Fail if this project's Go API or the batch SDK's breaks a release

# "check" allows a break between minor versions of 0.x, and "diff" allows none.
$(GUARDED:%=api-check-%): api-check-%:
	for version in $(final-versions); do \
		$(API) diff $$version $(SOURCE.$*) --api $(RECORDS)/$* --version $(RELEASE) || exit; \
	done
	$(API) check $(SOURCE.$*) --api $(RECORDS)/$* --version $(RELEASE)

api-record: ## Record both APIs afresh as the release that is being prepared
	$(if $(filter $(RELEASE),$(RELEASED)),$(error $(RELEASE) is released, so its records are final; raise RELEASE))
	$(if $(filter-out $(RELEASE),$(highest-version)),$(error RELEASE is below $(highest-version); raise it))
	rm -f $(RECORDS)/*/v$(RELEASE).txt
	$(API) record $(SOURCE.sdkloom) --api $(RECORDS)/sdkloom --version $(RELEASE)
	$(API) record $(SOURCE.batch) --api $(RECORDS)/batch --version $(RELEASE)

e2e-api: node-tools python-tools ## Test gen api against apidiff, tsc, Python, pkg.go.dev's table and a browser; needs chromium
	go -C e2e/apiguard test -count=1 .

bench-api: peer ## Time gen api diff beside the peer
	go -C e2e/apiguard test -run '^$$' -bench . -benchtime 5x .
