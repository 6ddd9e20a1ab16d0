# The Node packages that tests build and run generated TypeScript with: @pulumi/pulumi,
# typescript, typedoc and @types/node. A target that needs them depends on node-tools.
.PHONY: node-tools
node-tools:
	@cmp -s e2e/typescript/tools/package-lock.json $(TOOLS)/node/installed || { \
		mkdir -p $(TOOLS)/node && \
		cp e2e/typescript/tools/package.json e2e/typescript/tools/package-lock.json $(TOOLS)/node && \
		cd $(TOOLS)/node && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error && \
		cp package-lock.json installed; }

E2E += e2e-typescript

.PHONY: typescript-inspector
typescript-inspector: node-tools
	rm -rf $(TOOLS)/node/inspect
	cp -R e2e/typescript/inspect $(TOOLS)/node/inspect
	$(TOOLS)/node/node_modules/.bin/tsc -p $(TOOLS)/node/inspect

# The newest compiler in the range that a generated package declares.
$(TOOLS)/typescript4/node_modules/.bin/tsc:
	npm install --prefix $(TOOLS)/typescript4 --ignore-scripts --no-audit --no-fund --loglevel=error typescript@4.9.5

e2e-typescript: typescript-inspector $(TOOLS)/typescript4/node_modules/.bin/tsc peer engine ## Compile TypeScript SDKs, compare them with the peer's, and run them
	go -C e2e test -count=1 -timeout 20m ./typescript
