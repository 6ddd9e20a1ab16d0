# Pulumi's generator ("the peer") and its engine, both at the version in e2e/go.mod. A target that
# runs one depends on peer or engine.
MODULES += e2e

.PHONY: peer engine pulumi-tools
pulumi-tools: peer engine ## Install Pulumi's generator and engine
peer: $(TOOLS)/peer
engine: $(TOOLS)/pulumi

$(TOOLS)/peer:
	go -C e2e build -o $@ ./cmd/peer

PULUMI_VERSION = $(shell go -C e2e list -m -f '{{.Version}}' github.com/pulumi/pulumi/pkg/v3)

$(TOOLS)/pulumi:
	go -C e2e build -o $@ \
		-ldflags '-s -w -X github.com/pulumi/pulumi/sdk/v3/go/common/version.Version=$(PULUMI_VERSION)' \
		github.com/pulumi/pulumi/pkg/v3/cmd/pulumi
