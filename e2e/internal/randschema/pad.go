package randschema

import (
	"fmt"
	"maps"
	"strings"
)

// Pad returns a schema in which the module of the first resource is large enough for --split to divide it.
func Pad(schema Object) Object {
	resources, _ := schema["resources"].(Object)
	if len(resources) == 0 {
		return schema
	}
	first := sortedKeys(resources)[0]
	prefix := first[:strings.LastIndexByte(first, ':')+1]
	types, properties := Object{}, Object{}
	if existing, ok := schema["types"].(Object); ok {
		maps.Copy(types, existing)
	}
	for i := range 55 {
		token := fmt.Sprint(prefix, "PaddingPiece", i)
		types[token] = Object{"type": "object", "properties": Object{"text": Object{"type": "string"}}}
		properties[fmt.Sprint("one", i)] = reference("types", token)
		properties[fmt.Sprint("list", i)] = Object{"type": "array", "items": reference("types", token)}
		properties[fmt.Sprint("table", i)] = Object{"type": "object", "additionalProperties": reference("types", token)}
	}
	padded, resources := maps.Clone(schema), maps.Clone(resources)
	resources[prefix+"Padding"] = Object{"inputProperties": properties, "properties": properties}
	padded["types"], padded["resources"] = types, resources
	return padded
}
