E2E += e2e-pinned

# The oldest runtime, with the compiler and the types that a generated package declares.
$(TOOLS)/node-oldest/node_modules/.bin/tsc:
	npm install --prefix $(TOOLS)/node-oldest --ignore-scripts --no-audit --no-fund --loglevel=error \
		@pulumi/pulumi@3.142.0 typescript@4.9.5 @types/node@20.11.30

e2e-pinned: $(TOOLS)/node-oldest/node_modules/.bin/tsc ## Build and run SDKs on older versions of Pulumi's runtime
	go -C e2e test -count=1 -timeout 20m ./pinned
