# Every target installs the tools it lacks, into .tools/ where it can.

# Naming a shell makes macOS's old make search the PATH below, too.
SHELL := /bin/bash
export PATH := $(CURDIR)/.tools/bin:$(CURDIR)/.tools/rust/bin:$(PATH)

SETUP := node scripts/setup/main.js
WASM := --target wasm32-unknown-unknown
# Panic messages hold source paths, which must not give away the folders of whoever builds.
CRATES := $(or $(CARGO_HOME),$(HOME)/.cargo)/registry/src
export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS := \
	--remap-path-prefix=$(HOME)= --remap-path-prefix=$(CRATES)=

.PHONY: run dist test lint test-rust test-page test-browsers test-screen-reader conformance bench-levels bench-page screenshots
.NOTPARALLEL:

run: dist
	@node scripts/run.js

dist:
	@$(SETUP) build
	@# Trunk refuses the usual NO_COLOR=1.
	NO_COLOR=$(if $(NO_COLOR),true,false) trunk build

test: lint test-rust test-page

lint:
	@$(SETUP) lint
	cargo fmt --check
	cargo clippy --locked --all-targets --all-features -- -D warnings
	cargo clippy --locked --test conformance -- -D warnings
	cargo clippy --locked $(WASM) --features page --lib --bin page -- -D warnings
	cargo clippy --locked $(WASM) --features worker --bin worker -- -D warnings
	npx prettier --check --log-level warn .
	npx eslint --max-warnings 0 .
	@# Style sheets share their variables, so they are also checked as one, in the page's order.
	cat $$(grep -o 'static/[a-z]*\.css' index.html) | npx eslint --max-warnings 0 --stdin --stdin-filename all-sheets.css
	npx tsc --project scripts/types/workers.json
	npx tsc --project scripts/types/page.json
	npx tsc --project scripts/types/node.json

test-rust:
	@$(SETUP) rust
	cargo test --locked

test-page: dist
	@$(SETUP) browser
	npx playwright test --config tests/browser

test-browsers: dist
	@$(SETUP) engines
	npx playwright test --config tests/engines

test-screen-reader: dist
	@$(SETUP) screen-reader
	npx playwright test --config tests/screen-reader

conformance:
	@test -d "$(VECTORS)" || { echo 'VECTORS must name a folder: make conformance VECTORS=DIR' >&2; exit 2; }
	@$(SETUP) rust
	VECTORS="$(VECTORS)" cargo test --locked --test conformance -- --nocapture

bench-levels:
	@$(SETUP) rust
	cargo bench --locked --bench levels

bench-page: dist
	@$(SETUP) bench
	node tests/benches/start.js
	node tests/benches/smoothness.js

# The screenshots and the icons, which are committed.
screenshots: dist
	@$(SETUP) pictures
	node scripts/pictures.js
