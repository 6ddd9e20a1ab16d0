# OpenTofu, and the providers that tests run under it. A target that needs them depends on
# opentofu or terraform-provider-aws; $(TOOLS)/terraform-provider-aws/plugins is a filesystem mirror.
.PHONY: opentofu terraform-provider-aws
opentofu:
	@test -x $(TOOLS)/opentofu/bin/tofu || \
		micromamba create -y -q -p $(TOOLS)/opentofu -c conda-forge opentofu=1.11.5

terraform-provider-aws:
	@test -d $(TOOLS)/terraform-provider-aws/plugins || \
		micromamba create -y -q -p $(TOOLS)/terraform-provider-aws -c conda-forge --no-deps terraform-provider-aws=6.46.0

MODULES += e2e/terraform
E2E += e2e-terraform e2e-dumps

e2e-terraform: opentofu ## Build generated Terraform providers, and run them under OpenTofu
	go -C e2e/terraform test -count=1 ./...

e2e-dumps: peer ## Convert Terraform dumps, and check the Go SDKs that they give
	go -C e2e test -count=1 ./dumps
