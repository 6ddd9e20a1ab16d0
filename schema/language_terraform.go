package schema

// TerraformOptions is the package's "language.terraform" section.
type TerraformOptions struct {
	// Source is the provider's address, such as "registry.opentofu.org/hashicorp/aws".
	Source string
}

// TerraformResource is the "language.terraform" section of a resource or a function.
// Its "name" is [Decl.TerraformName].
type TerraformResource struct {
	SchemaVersion int
}

// TerraformProperty is the "language.terraform" section of a property.
type TerraformProperty struct {
	Name string
}
