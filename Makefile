PORT = 8000
LISTEN = 0.0.0.0
STATICCHECK = .cache/staticcheck-v0.7.0
IN_BROWSER = ./app/... ./solvers/... ./web/cmd/wasm ./web/floor/button
DIGITLAB = go run ./web/cmd/digitlab
BUILD = $(DIGITLAB) build $(if $(URL),--url '$(URL)')

.PHONY: build run classroom package test test-quick mutants bench lint screenshot clean

build: ## Write the site to dist/. URL=https://… adds canonical and Open Graph tags.
	$(BUILD)

run: build ## Serve the site to this computer.
	$(DIGITLAB) serve --addr 127.0.0.1:$(PORT) dist

classroom: build ## Serve the site to the local network, and print its address as a QR code.
	$(DIGITLAB) serve --addr $(LISTEN):$(PORT) --qr dist

package: ## Write the site as a zip.
	$(BUILD) --out digitlab-site.zip

test: ## Run every test, those in a real browser too.
	@.ci/install browser
	go test -count=1 -timeout 60m ./...

test-quick: ## Run the tests that need no browser, without the slow parts. Go skips packages that have not changed.
	go test -short $$(go list ./... | grep -v -e /web/e2e -e /web/runner -e /web/bench/page)

mutants: ## Measure how many mutants of the listings the test packs catch. It takes a while.
	cd web/check && go test -count=1 -timeout 0 -run Mutants -mutants

bench: ## Time the solvers as WASM beside their peers, and the page beside a one-button one. It needs node and gp.
	go run ./web/bench
	go test -timeout 0 -bench . -benchtime 1x ./web/bench/page

lint: $(STATICCHECK)/staticcheck ## Check the code, for the host and for the browser.
	@unformatted=$$(gofmt -l app solvers web) && test -z "$$unformatted" || { echo "run gofmt -w on: $$unformatted"; exit 1; }
	go vet ./...
	GOOS=js GOARCH=wasm go vet $(IN_BROWSER)
	$< ./...
	GOOS=js GOARCH=wasm $< $(IN_BROWSER)
	@.ci/lint-scripts

$(STATICCHECK)/staticcheck:
	GOBIN='$(CURDIR)/$(@D)' go install honnef.co/go/tools/cmd/$(subst -,@,$(notdir $(@D)))

screenshot: ## Take the README's pictures, and the one for link previews.
	go run ./web/cmd/screenshot -out docs/watch.gif 'decode/#step=2' click:next click:next click:next
	mkdir -p .cache && tail -n +2 app/puzzles/decode/testdata/slips/two-slips.py >.cache/main.py
	go run ./web/cmd/screenshot -out docs/my_code.png 'decode/#view=code' upload:code-file=$(CURDIR)/.cache/main.py click:code-check wait:trace-write
	go run ./web/cmd/screenshot -out docs/lesson.png 'classroom/#lesson=dp&stop=5&view=stop&present=1'
	go run ./web/cmd/screenshot -out static/preview.png -size 1280x720 'decode/#step=4&present=1'

clean:
	rm -rf dist digitlab-site.zip .cache
