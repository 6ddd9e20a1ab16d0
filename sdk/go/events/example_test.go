package events_test

import (
	"encoding/json"
	"fmt"
	"log"

	"github.com/sdkloom/sdkloom/sdk/go/events"
)

func Example() {
	line := `{"sequence":4,"timestamp":1700000000,"resourcePreEvent":{"metadata":{
		"op":"create","type":"shop:index:Shelf","old":null,"new":{"inputs":{"width":3},"taint":true}}}}`
	var event events.EngineEvent
	if err := json.Unmarshal([]byte(line), &event); err != nil {
		log.Fatal(err)
	}
	if pre := event.ResourcePreEvent; pre != nil && pre.Metadata.Op == events.OpTypeCreate {
		state := pre.Metadata.New
		fmt.Printf("creating a %s of width %v\n", pre.Metadata.Type, state.Inputs["width"])
		fmt.Printf("taint: %s\n", state.UndeclaredMembers()["taint"])
	}
	// Output:
	// creating a shop:index:Shelf of width 3
	// taint: true
}
