MODULES += sdk

.PHONY: fresh
fresh: ## Fail if an SDK under sdk/ is not what the generator writes today
	@sed -n 's|^//go:generate \(.*\)|\1 --check|p' sdk/generate.go | (cd sdk && sh -ex)
