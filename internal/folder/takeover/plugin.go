package takeover

import (
	"cmp"
	"encoding/json"
	"io/fs"
	"path"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// plugin is what a folder's plugin description says. The zero value stands for a folder without one.
type plugin struct {
	// pkg is "" in SDKs that are too old to name their package.
	pkg string
	// isProject is set if the file is that of a project which is no SDK.
	isProject bool
	// damage is why the text could not be understood.
	damage error
	text   []byte
}

func (l Language) readPlugin(tree fs.FS, dir string) plugin {
	name := path.Join(dir, l.PluginFile)
	if !isFile(tree, name) {
		return plugin{}
	}
	text, err := fs.ReadFile(tree, name)
	if err == nil {
		text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	}
	description := json.RawMessage(text)
	if err == nil && l.PluginKey != "" {
		var members map[string]json.RawMessage
		err = json.Unmarshal(text, &members)
		description = members[l.PluginKey]
	}
	if err != nil {
		return plugin{damage: err, text: text}
	}
	var found struct {
		Resource         bool
		Name             string
		Parameterization struct{ Name string }
		Extension        struct{ Name string } `json:"extensionParameterization"`
	}
	err = json.Unmarshal(description, &found)
	pkg := cmp.Or(found.Extension.Name, found.Parameterization.Name, found.Name)
	if l.PluginKey != "" && pkg == "" && !found.Resource {
		return plugin{isProject: true}
	}
	return plugin{pkg: pkg, damage: err, text: text}
}

func isFile(tree fs.FS, name string) bool {
	info, err := fs.Lstat(tree, name)
	return err == nil && info.Mode().IsRegular()
}
