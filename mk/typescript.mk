# The Node packages that tests build and run generated TypeScript with: @pulumi/pulumi,
# typescript, typedoc and @types/node. A target that needs them depends on node-tools.
.PHONY: node-tools
node-tools:
	@cmp -s e2e/typescript/tools/package-lock.json $(TOOLS)/node/installed || { \
		mkdir -p $(TOOLS)/node && \
		cp e2e/typescript/tools/package.json e2e/typescript/tools/package-lock.json $(TOOLS)/node && \
		cd $(TOOLS)/node && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error && \
		cp package-lock.json installed; }
