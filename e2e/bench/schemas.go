package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

type object = map[string]any

func load(schema string) object {
	var document object
	check(json.Unmarshal(must(os.ReadFile(schema)), &document))
	return document
}

func (b *bench) save(document object) string {
	file := must(os.Create(filepath.Join(b.folder(), "schema.json")))
	encoder := json.NewEncoder(file)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "    ")
	check(encoder.Encode(document))
	check(file.Close())
	return file.Name()
}

// members returns the object under a key, which is empty if there is none.
func members(parent any, key string) object {
	child, _ := parent.(object)[key].(object)
	return child
}

// repeated returns a schema with each declaration n times, under new names. The descriptions of the
// copies differ too, so that a generator gains nothing by remembering them.
func repeated(schema string, n int) object {
	document, original := load(schema), load(schema)
	// The name at the end of a token or a reference, before the name of a method.
	name := regexp.MustCompile(`^((#/\w+/)?` + regexp.QuoteMeta(document["name"].(string)) + `:[^:\s]*:[^/\s]+)`)
	for i := 1; i < n; i++ {
		rename := func(s string) string { return name.ReplaceAllString(s, fmt.Sprint("${1}Copy", i)) }
		for _, section := range []string{"types", "resources", "functions"} {
			for token, declaration := range members(original, section) {
				members(document, section)[rename(token)] = copied(declaration, rename, fmt.Sprintf("Copy %d. ", i))
			}
		}
	}
	return document
}

func copied(value any, rename func(string) string, remark string) any {
	switch value := value.(type) {
	case string:
		return rename(value)
	case []any:
		list := make([]any, len(value))
		for i, item := range value {
			list[i] = copied(item, rename, remark)
		}
		return list
	case object:
		result := object{}
		for key, member := range value {
			result[key] = copied(member, rename, remark)
		}
		if description, ok := value["description"].(string); ok {
			result["description"] = remark + description
		}
		return result
	}
	return value
}

// nextRelease changes a schema as a large upgrade would: every tenth function goes, and every
// fifth resource gains a required input and has an output of another type.
func nextRelease(schema string) object {
	document := load(schema)
	functions, resources := members(document, "functions"), members(document, "resources")
	for i, token := range slices.Sorted(maps.Keys(functions)) {
		if isMethod := strings.Contains(token[strings.LastIndex(token, ":"):], "/"); i%10 == 0 && !isMethod {
			delete(functions, token)
		}
	}
	for i, token := range slices.Sorted(maps.Keys(resources)) {
		resource := resources[token].(object)
		inputs, outputs := members(resource, "inputProperties"), members(resource, "properties")
		if i%5 != 0 || len(inputs) == 0 || len(outputs) == 0 {
			continue
		}
		required, _ := resource["requiredInputs"].([]any)
		inputs["addedInput"], resource["requiredInputs"] = object{"type": "string"}, append(required, "addedInput")
		outputs[slices.Min(slices.Collect(maps.Keys(outputs)))] = object{"type": "array", "items": object{"type": "number"}}
	}
	return document
}

// widestResource returns the token of the resource with the most inputs.
func widestResource(schema string) string {
	resources := members(load(schema), "resources")
	if len(resources) == 0 {
		check(fmt.Errorf("%s has no resources", schema))
	}
	inputs := func(token string) int { return len(members(resources[token], "inputProperties")) }
	return slices.MaxFunc(slices.Sorted(maps.Keys(resources)), func(a, b string) int { return inputs(a) - inputs(b) })
}
