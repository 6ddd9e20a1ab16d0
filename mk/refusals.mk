E2E += e2e-refusals
.PHONY: e2e-refusals-long

e2e-refusals: ## Test that gen validate warns of what the peer refuses
	go -C e2e test -count 1 ./refusals

e2e-refusals-long: ## The same, with 10,000 mutated schemas
	go -C e2e test -count 1 -v -timeout 0 ./refusals -run Mutat -mutations 10000
