E2E += e2e-events

e2e-events: engine node-tools ## Test the event types against the engine, tsc and TypeDoc
	go -C e2e test -count=1 ./events
