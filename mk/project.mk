E2E += e2e-project

e2e-project: peer ## Test installing gen, taking over the peer's SDK, and interrupted runs
	go -C e2e test -count=1 ./project
