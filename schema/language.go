package schema

// GoOptions is the package's "language.go" section.
type GoOptions struct {
	Pos                            Pos
	ImportBasePath                 string
	ModulePath                     string
	RootPackageName                string
	ModuleToPackage                map[string]string
	PackageImportAliases           map[string]string
	ImportPathPattern              string
	InternalModuleName             string
	InternalDependencies           []string
	PulumiSDKVersion               int
	Generics                       Generics
	GenerateResourceContainerTypes bool
	GenerateResourcePtrTypes       bool
	GenerateExtraInputTypes        bool
	OmitExtraInputTypes            bool
	DisableFunctionOutputVersions  bool
	DisableInputTypeRegistrations  bool
	DisableObjectDefaults          bool
	LiftSingleValueMethodReturns   bool
	RespectSchemaVersion           bool
}

// Generics says whether a Go SDK uses type parameters.
type Generics uint8

// The values of "language.go.generics".
const (
	GenericsNone Generics = iota
	GenericsSideBySide
	GenericsOnly // spelt "generics-only" or "only-generics"
)

// NodeJSOptions is the package's "language.nodejs" section.
type NodeJSOptions struct {
	Pos                          Pos
	PackageName                  string
	PackageDescription           string
	Readme                       string
	Dependencies                 map[string]string
	DevDependencies              map[string]string
	PeerDependencies             map[string]string
	Resolutions                  map[string]string
	TypeScriptVersion            string
	ModuleToPackage              map[string]string
	ProviderNameToModuleName     map[string]string
	Compatibility                string
	ExtraTypeScriptFiles         []string
	DisableUnionOutputTypes      bool
	ContainsEnums                bool
	LiftSingleValueMethodReturns bool
	RespectSchemaVersion         bool
	UseTypeOnlyReferences        bool
}

// NodeJSObjectOptions is the "language.nodejs" section of an object or a resource.
// A list that is not nil replaces the schema's own list of required properties.
type NodeJSObjectOptions struct {
	RequiredInputs  []string
	RequiredOutputs []string
}
