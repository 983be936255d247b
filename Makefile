# Every target installs the tools it lacks, into .tools/ where it can.

# Naming a shell makes macOS's old make search the PATH below, too.
SHELL := /bin/bash
export PATH := $(CURDIR)/.tools/bin:$(CURDIR)/.tools/rust/bin:$(PATH)

SETUP := node scripts/setup/main.js
WORKSHOP := cargo run --locked --release --features workshop --bin workshop --
DATA := src/engine/data
PUZZLES := src/school/data
# Trunk refuses the usual NO_COLOR=1.
TRUNK_COLOUR := NO_COLOR=$(if $(NO_COLOR),true,false)
# Cargo hashes the wrapper's name into the code, so it is given as a bare name and not as a path.
PAGE_FLAGS := PATH="$(CURDIR)/scripts/build:$(PATH)" RUSTC_WORKSPACE_WRAPPER=rustc.sh
WASM := --target wasm32-unknown-unknown
# The network runs on wasm's SIMD, which Trunk can only turn on for both programs.
WASM_FLAGS := -C target-feature=+simd128
export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS := $(WASM_FLAGS)
# A release has the standard library built for size, and its panics stop at once, with no message and no
# path of whoever built it. Nothing is formatted for debugging. These are unstable features. Only Cargo's variable for its own tests can name
# sources that are outside the toolchain, as those from conda-forge are.
SMALL_STD := RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT="$(CURDIR)/.tools/std" \
	CARGO_UNSTABLE_BUILD_STD=std,panic_abort CARGO_UNSTABLE_BUILD_STD_FEATURES=optimize_for_size \
	CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="$(WASM_FLAGS) -Z unstable-options -C panic=immediate-abort -Z fmt-debug=none"

.PHONY: run dev dist command test lint test-rust test-page test-long test-fonts test-browsers
.PHONY: lint-workflow test-screen-reader conformance
.PHONY: bench-levels bench-perfect bench-worker bench-page networks books puzzles screenshots
.NOTPARALLEL:

run: dist
	@node scripts/run.js

dev:
	@$(SETUP) build
	@$(TRUNK_COLOUR) node scripts/dev/main.js

dist:
	@$(SETUP) build
	$(TRUNK_COLOUR) $(PAGE_FLAGS) $(SMALL_STD) trunk build

command:
	@$(SETUP) rust
	cargo build --locked --release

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

# This is apart from `lint`, since only a conda client can install its tool.
lint-workflow:
	@$(SETUP) workflow
	actionlint

test-rust:
	@$(SETUP) rust
	cargo test --locked

test-page: dist
	@$(SETUP) browser
	@# The worker's answers are compared with those of the command.
	cargo build --locked --profile test
	npx playwright test --config tests/browser --grep-invert @long

test-long: dist
	@$(SETUP) browser
	npx playwright test --config tests/browser --grep @long

# The tests that depend on the shapes of letters. Of the long ones, only those marked @fonts are kept.
FONT_TESTS := --grep '(contrast|layout|start|zoom)\.spec|small phone' \
	--grep-invert '^(?!.*@fonts).*@long|budget'
test-fonts: dist
	@$(SETUP) fonts
	for font in 'DejaVu Sans' 'Noto Sans' Roboto; do \
		echo "The system font is $$font."; \
		SYSTEM_FONT="$$font" npx playwright test --config tests/browser $(FONT_TESTS) || exit; \
	done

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

bench-levels: command
	tests/benches/levels.sh

bench-perfect:
	@$(SETUP) rust
	cargo bench --locked --bench perfect_play

bench-worker: command dist
	@$(SETUP) browser
	node tests/benches/worker.js

# The scripts read BASELINE, BASELINE_DIST and RUNS.
BENCHES := start smoothness study lighthouse
bench-page: dist
	@$(SETUP) bench
	for bench in $(BENCHES); do node tests/benches/$$bench.js || exit; done

# The engine's data, which is committed.
networks:
	@$(SETUP) rust
	$(WORKSHOP) network oware 700 $(DATA)/oware.network
	$(WORKSHOP) network kalah 250 $(DATA)/kalah.network
	$(WORKSHOP) network mangala 250 $(DATA)/mangala.network
	$(WORKSHOP) network avalanche 60 $(DATA)/avalanche.network

books:
	@$(SETUP) rust
	$(WORKSHOP) book kalah $(DATA)/kalah.book
	$(WORKSHOP) book mangala $(DATA)/mangala.book

# The puzzles, which are committed.
puzzles:
	@$(SETUP) rust
	$(WORKSHOP) puzzles oware $(PUZZLES)/oware.puzzles
	$(WORKSHOP) puzzles kalah $(PUZZLES)/kalah.puzzles
	$(WORKSHOP) puzzles mangala $(PUZZLES)/mangala.puzzles

# The screenshots and the icons, which are committed.
screenshots: dist
	@$(SETUP) pictures
	node scripts/pictures.js
