# Support code is in gen/FLAVOR/internal/support/_source, which ./... passes over. Its files are
# named to the go command from a module that has their imports. These are pairs, FLAVOR:MODULE.
GO_SUPPORT := types:. golang:sdk terraform:e2e/terraform crossplane:e2e/crossplane

# $(call on-go-support,COMMAND) runs COMMAND on the files of each flavor.
on-go-support = @for pair in $(GO_SUPPORT); do \
	flavor=$${pair%:*} module=$${pair\#*:}; echo "$@: $$flavor"; \
	(cd $$module && $(1) $(CURDIR)/gen/$$flavor/internal/support/_source/*.go) || exit; \
	done

.PHONY: test-support test-typescript-support vet-support lint-support
vet: vet-support
lint: lint-support

test-support: test-typescript-support ## Run the unit tests of the code that flavors copy into their output
	$(call on-go-support,go test)

# The code is compiled beside the Node packages, and beside a package.json as an SDK has one.
test-typescript-support: node-tools
	rm -rf $(TOOLS)/node/support
	cp -R gen/typescript/internal/support/_source $(TOOLS)/node/support
	cd $(TOOLS)/node/support && echo '{"version": "v1.2.3"}' > package.json && \
		../node_modules/.bin/tsc --strict --noImplicitReturns --skipLibCheck --target ES2022 --module nodenext --types node *.ts && \
		node --test *_test.js

vet-support:
	$(call on-go-support,go vet)

lint-support: $(GOLANGCI_LINT)
	$(call on-go-support,$(GOLANGCI_LINT) run --config $(CURDIR)/.golangci.yml)
