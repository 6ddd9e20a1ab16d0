package schema

import "strings"

// Package is a bound schema: every reference is resolved, and every list is
// sorted, so that nothing depends on the order of keys in the file.
type Package struct {
	Pos               Pos
	Name              string
	DisplayName       string
	Namespace         string
	Version           string // semantic, without "v"; empty if there is none
	Description       string
	Keywords          []string
	Homepage          string
	License           string
	Attribution       string
	Repository        string
	LogoURL           string
	Publisher         string
	PluginDownloadURL string
	SupportPack       bool

	// Parameterization is set if the package is served by another package's plugin.
	Parameterization *Parameterization

	Config    []*Property // by name
	Provider  *Resource   // empty if the schema declares none; never nil
	Resources []*Resource // by token
	Functions []*Function // by token, methods included
	Objects   []*Object   // by token; only those under "types"
	Enums     []*Enum     // by token

	// Dependencies are the other packages that references lead to, by name and version.
	// One named "pulumi" is built in: its resources are classes of Pulumi's runtime.
	Dependencies []*Package
	// Requirements are the packages listed under "dependencies", by name and version.
	Requirements []Requirement

	Go        GoOptions
	NodeJS    NodeJSOptions
	Python    PythonOptions
	Terraform TerraformOptions
	DotNet    DotNetOptions
	Java      JavaOptions
	// Languages holds the known keys of the package's "language", sorted.
	Languages []string
}

// Requirement is a package that an SDK must install, whether or not a reference leads to it.
type Requirement struct {
	Name    string
	Version string // semantic, without "v"; empty if there is none
	// Namespace is known only if [Options.SchemasDir] holds the package's schema.
	Namespace string
}

// Parameterization says which plugin serves a package, and what it is told.
type Parameterization struct {
	BaseName    string
	BaseVersion string
	Parameter   []byte
	// Extension is set if the package adds to the base provider instead of replacing it.
	Extension bool
	// Base is set if an extension's base provider is itself served by another plugin.
	Base *Parameterization
}

// Decl is what objects, enums, resources and functions have in common.
type Decl struct {
	Pos     Pos
	Package *Package
	// Token is "package:module:Name", as written.
	Token string
	// Module is the token's middle part after meta.moduleFormat. The root module, "index", is empty.
	Module      string
	Description string
	// Deprecation is the message for users of a deprecated declaration.
	Deprecation string
	// IsOverlay marks a declaration whose code the author writes by hand.
	IsOverlay        bool
	OverlayLanguages []string
	// TerraformName is the name in a Terraform provider, such as "aws_vpc", if known.
	TerraformName string
}

// Name returns the last part of the token.
func (d *Decl) Name() string { return d.Token[strings.LastIndexByte(d.Token, ':')+1:] }

// Object is a record type: a named one, or the inputs or result of a function.
type Object struct {
	Decl
	Properties []*Property // by name
	NodeJS     NodeJSObjectOptions
}

// Enum is a set of named primitive values.
type Enum struct {
	Decl
	Kind   Kind         // KindBool, KindInt, KindNumber or KindString
	Values []*EnumValue // as listed
}

// EnumValue is one member of an [Enum].
type EnumValue struct {
	Pos         Pos
	Name        string // empty unless the schema gives one
	Value       any    // bool, int64, float64 or string, by the enum's kind
	Description string
	Deprecation string
}

// Resource is a custom resource, a component, or the package's provider.
type Resource struct {
	Decl
	IsProvider  bool
	IsComponent bool
	Inputs      []*Property // by name
	Outputs     []*Property // by name; a provider keeps only its strings, as the engine returns the rest encoded
	// WithheldOutputs are the outputs of a provider that are not strings. The engine cannot give those back.
	WithheldOutputs []*Property
	// State holds what may be given to look up an existing resource; nil without "stateInputs".
	State *Object
	// List holds what may be given to list resources; nil without "listInputs".
	List      *Object
	Aliases   []string  // earlier tokens, as listed
	Methods   []*Method // by name
	NodeJS    NodeJSObjectOptions
	Terraform TerraformResource
}

// Method is a function that is called on a resource.
type Method struct {
	Pos      Pos
	Name     string
	Function *Function
}

// Function is an invoke, or the body of a [Method].
type Function struct {
	Decl
	// Inputs is nil if the schema has no "inputs". A method's include "__self__".
	Inputs *Object
	// Positional lists the inputs in the order of "multiArgumentInputs"; nil if they travel as one object.
	Positional []*Property
	// Outputs is a result that is declared in place, as an object.
	Outputs *Object
	// Returns is any other result. At most one of Outputs and Returns is set.
	Returns *Type
	// PlainResult marks a method whose result is not wrapped in an output.
	PlainResult bool
	// OutputOnly is set by `"plain": false`: the function has no form that returns directly.
	OutputOnly bool
	IsMethod   bool
	Terraform  TerraformResource
}

// Property is a named, typed member of an object, a resource or the configuration.
type Property struct {
	Pos         Pos
	Name        string
	Type        *Type
	Description string
	Deprecation string
	// Const and Default are nil, or a bool, int64, float64 or string that fits Type.
	Const   any
	Default any
	// DefaultEnv lists environment variables that are tried, in order, before Default.
	DefaultEnv []string
	// DotNetName is the "name" in the property's "language.csharp", if there is one.
	DotNetName string
	// Terraform is nil unless the property has a "language.terraform" section.
	Terraform            *TerraformProperty
	Required             bool
	Secret               bool
	ReplaceOnChanges     bool
	WillReplaceOnChanges bool
}

// HasDefault reports whether an unset property may be given a value.
func (p *Property) HasDefault() bool { return p.Default != nil || len(p.DefaultEnv) > 0 }
