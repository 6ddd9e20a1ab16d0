package model

// Feature is something in an SDK that only newer runtimes can serve.
type Feature struct {
	// Name is for messages.
	Name string
	// since holds the first version that has the feature. A language that is missing has always had it.
	since map[Language]string
}

// The runtime table. Each version is the first whose source has the symbol beside it.
// docs/runtime.md repeats it for users.
var (
	// Exists is an extra: an SDK does without it where the runtime does. The schema asks for the others.
	Exists = &Feature{"asking whether a resource exists", map[Language]string{
		Go:         "3.274.0", // Context.ExistsResource, with a StringInput for the ID
		TypeScript: "3.269.0", // runtime.existsResource
		Python:     "3.269.0", // runtime.exists_resource
	}}
	Parameterization = &Feature{"parameterization", map[Language]string{
		Go:         "3.228.0", // Context.GetOrRegisterPackageRef
		TypeScript: "3.238.0", // runtime.registerPackage
		Python:     "3.247.0", // runtime.register_package
	}}
	Extension = &Feature{"extensionParameterization", map[Language]string{
		Go:         "3.247.0", // RegisterPackageRequest.Extension
		TypeScript: "3.251.0", // RegisterPackageArgs.extension
		Python:     "3.251.0", // the parameter extension of runtime.register_package
	}}
	Stash = &Feature{"a reference to pulumi:index:Stash", map[Language]string{
		Go:         "3.208.0", // pulumi.Stash
		TypeScript: "3.208.0",
		Python:     "3.208.0",
	}}
	DeepCollections = &Feature{"a collection that is three levels deep", map[Language]string{
		Go: "3.213.0", // pulumi.StringArrayArrayArray and its like
	}}

	// Without these two, a Python SDK has looser annotations, which the runtime can read.
	OptionalInsideInput = &Feature{"an input that may resolve to None", map[Language]string{
		Python: "3.231.0", // _types.unwrap_type, for Input[Optional[T]]
	}}
	OutputUnions = &Feature{"an output that is a union with objects or collections", map[Language]string{
		Python: "3.261.0", // _types._wire_matches
	}}
)

// Since returns the first version of a language's runtime that has the feature.
func (f *Feature) Since(language Language) string {
	if version, ok := f.since[language]; ok {
		return version
	}
	return OldestRuntime
}
