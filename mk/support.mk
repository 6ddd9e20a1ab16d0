# Support code is in gen/FLAVOR/internal/support/_source, which ./... passes over. Its files are
# named to the go command from a module that has their imports. These are pairs, FLAVOR:MODULE.
GO_SUPPORT := types:. terraform:e2e/terraform crossplane:e2e/crossplane

# $(call on-go-support,COMMAND) runs COMMAND on the files of each flavor.
on-go-support = @for pair in $(GO_SUPPORT); do \
	flavor=$${pair%:*} module=$${pair\#*:}; echo "$@: $$flavor"; \
	(cd $$module && $(1) $(CURDIR)/gen/$$flavor/internal/support/_source/*.go) || exit; \
	done

.PHONY: test-support vet-support lint-support
vet: vet-support
lint: lint-support

test-support: ## Run the unit tests of the code that flavors copy into their output
	$(call on-go-support,go test)

vet-support:
	$(call on-go-support,go vet)

lint-support: $(GOLANGCI_LINT)
	$(call on-go-support,$(GOLANGCI_LINT) run --config $(CURDIR)/.golangci.yml)
