# OpenTofu, and the providers that tests run under it. A target that needs them depends on
# opentofu or terraform-provider-aws; $(TOOLS)/terraform-provider-aws/plugins is a filesystem mirror.
.PHONY: opentofu terraform-provider-aws
opentofu:
	@test -x $(TOOLS)/opentofu/bin/tofu || \
		micromamba create -y -q -p $(TOOLS)/opentofu -c conda-forge opentofu=1.11.5

terraform-provider-aws:
	@test -d $(TOOLS)/terraform-provider-aws/plugins || \
		micromamba create -y -q -p $(TOOLS)/terraform-provider-aws -c conda-forge --no-deps terraform-provider-aws=6.46.0
