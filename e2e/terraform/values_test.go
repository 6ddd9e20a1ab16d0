package terraform

import (
	"os"
	"path/filepath"
	"testing"
)

// TestValues checks what an implementation is given, and what is stored, for every sort of attribute.
func TestValues(t *testing.T) {
	t.Parallel()
	const fixture = "../../testdata/golden/convert/nesting/"
	m := newModule(t)
	m.generateFile("shop", fixture+"dump.json", fixture+"overrides.yaml")
	w := newWorkspace(t, "shop", m.build(string(must(os.ReadFile("testdata/recorder/main.go")))))
	w.env = append(w.env, "SHOP_TOKEN=secret", "SHOP_RETRIES=0")
	write(t, filepath.Join(m.dir, "model_test.go"), string(must(os.ReadFile("testdata/recorder/model_test.go"))))
	goTool(t, m.dir, "test", ".")

	given := func(operation string) (model map[string]any) {
		t.Helper()
		decode(t, must(os.ReadFile(filepath.Join(w.dir, operation+".json"))), &model)
		return model
	}
	shelf := func(body string) string { return "resource \"shop_shelf\" \"a\" {\nname = \"a\"\n" + body + "\n}\n" }

	const zeros = `
		label    = ""
		height   = 0
		lit      = false
		category = []
		prices   = {}
		tags     = []
		lock {
			code = 0
			policy {}
			policy { tries = 0 }
		}
		tag {
			key  = "zero"
			rank = 0
		}
		tag { key = "unset" }`
	const zeroModel = `{
		"Label": "", "Height": 0, "Lit": false, "Weight": null, "Grid": null, "Material": "oak",
		"Lock": {"Code": 0, "Key": null, "Policy": [{"Tries": null}, {"Tries": 0}]}}`
	const zeroTags = `{"Tag": [{"Key": "zero", "Rank": 0, "Shown": null}, {"Key": "unset", "Rank": null, "Shown": null}]}`

	t.Log("zero is not unset")
	w.apply(shelf(zeros), "1 added")
	expect(t, given("config"), `{"Token": "secret", "Retries": 0, "Proxy": null, "ConfigVersion": null}`)
	expect(t, given("timeout"), `{"create": "1m30s"}`)
	expect(t, given("create"), zeroModel)
	expect(t, given("create"), zeroTags)
	expect(t, given("create"), `{"Aisle": null, "History": null, "Category": [], "Prices": {}, "Tags": []}`)
	expect(t, given("read"), zeroModel)
	expect(t, w.state("shop_shelf"), `{
		"height": 0, "weight": null, "aisle": 0, "urn": null, "history": [{"at": null, "count": 0}],
		"lock": [{"code": 0, "key": null, "policy": [{"tries": null}, {"tries": 0}]}]}`)

	t.Log("values")
	w.apply(shelf(`
		height   = 2
		weight   = 1.5
		lit      = true
		material = "Pine"
		pin      = "1234"
		category = ["tea"]
		grid     = [[1, 0], []]
		prices   = { "tea.green" = 0 }
		tags     = [{ key = "k", value = null }]
		lock {
			key = "brass"
			policy {}
		}`), "1 changed")
	expect(t, given("prior"), zeroModel)
	expect(t, given("update"), `{
		"Label": null, "Height": 2, "Weight": 1.5, "Lit": true, "Material": "Pine", "Pin": "1234", "Aisle": 0, "Category": ["tea"],
		"Grid": [[1, 0], []], "Prices": {"tea.green": 0}, "Tags": [{"Key": "k", "Value": null}], "Tag": null,
		"Lock": {"Code": null, "Key": "brass", "Policy": [{"Tries": null}]}}`)
	expect(t, w.state("shop_shelf"), `{"material": "pine", "pin": null, "lock": [{"code": null, "key": "hash of brass", "policy": [{"tries": null}]}]}`)

	t.Log("a failed update keeps the state")
	w.refuse(shelf(`material = "LEAD"`), []string{"apply", "-auto-approve"}, "too heavy")
	expect(t, w.state("shop_shelf"), `{"material": "pine", "height": 2}`)

	t.Log("what is removed becomes unset, and from there zero")
	w.apply(shelf(""), "1 changed")
	expect(t, given("update"), `{"Height": null, "Weight": null, "Lit": null, "Category": null, "Prices": null, "Lock": null, "Material": "oak"}`)
	expect(t, given("read"), `{"Height": null, "Weight": null, "Lit": null}`)
	expect(t, w.state("shop_shelf"), `{"height": null, "weight": null, "lit": null}`)
	w.apply(shelf("height = 0\nlock {\nkey = \"k\"\npolicy {}\n}"), "1 changed")
	expect(t, given("update"), `{"Height": 0, "Lit": null, "History": [{"At": null, "Count": 0}]}`)
	w.apply(shelf("height = 0\nlock {\nkey = \"k\"\ncode = 0\npolicy {}\n}"), "1 changed")
	expect(t, given("update"), `{"Lock": {"Code": 0, "Key": "hash of k", "Policy": [{"Tries": null}]}}`)
	w.apply(shelf("height = 0\nname_prefix = \"\"\nlock {\nkey = \"k\"\ncode = 0\npolicy {}\n}"), "1 changed")
	expect(t, given("update"), `{"NamePrefix": ""}`)

	t.Log("JSON strings, objects in attributes, and a data source")
	w.apply(`
		resource "shop_shelf_lock" "a" {
			manifest = jsonencode({ kind = "Lock" })
			owner    = [{ name = "n", secret = null }]
			policy {}
		}
		data "shop_shelf" "a" {
			id     = "7"
			height = 0
		}`, "1 added, 0 changed, 1 destroyed")
	expect(t, given("lock"), `{"Manifest": "{\"kind\":\"Lock\"}", "Owner": {"Name": "n", "Secret": null}, "Policy": {"Strict": null}, "Corner": null}`)
	expect(t, given("data"), `{"ID": "7", "Height": 0, "Name": null}`)

	t.Log("refusals")
	w.refuse(shelf("label = \"a\"\nname_prefix = \"b\"\ncategory = [\"\"]")+`resource "shop_shelf_lock" "a" { manifest = "{" }`, []string{"validate"},
		"conflicts with name_prefix", "a category must not be empty", "expected JSON")
	w.refuse(`data "shop_hours" "a" {}`, []string{"plan"}, "does not implement the operation")
}
