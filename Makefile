# This file only names tasks. The work is done by `cargo ng64`, in tools/.

NAMED = $(if $(LESSON),"$(LESSON)")

.PHONY: all run test test-libdragon test-install soak dist docs bench goldens setup lint lint-python clean
# Cargo uses every core by itself, and the steps of a task build on each other.
.NOTPARALLEL:

# Every ROM, or LESSON's, into target/roms.
all:
	@cargo ng64 build $(NAMED)

# Build and play LESSON.
run:
	@cargo ng64 run $(or $(NAMED),l08-camera)

# All that CI runs, or only LESSON's tests.
ifdef LESSON
test:
	cargo ng64 test $(NAMED)
else
test: setup lint
	BACKEND=builtin cargo ng64 build --all
	BACKEND=builtin cargo test --workspace --no-fail-fast
	BACKEND=builtin cargo ng64 docs --test
	@$(MAKE) --no-print-directory test-libdragon
endif

# Every ROM's tests again on libdragon, against the same goldens.
test-libdragon:
ifdef N64_INST
	BACKEND=libdragon cargo ng64 build --all --clippy
	BACKEND=libdragon cargo ng64 test
else
	@echo "Skipped the tests on libdragon: N64_INST is not set."
endif

# Installs the tool from git and from packages, and makes a game with each. It takes minutes.
test-install:
	cargo test --package cargo-ng64 --test install -- --ignored --nocapture

# Plays the capstone on random input for 20,000 frames, and looks for its heaviest view. SEED=40 picks other input.
soak:
	cargo test --package l40-capstone --test soak -- --ignored --nocapture

# Every ROM in one archive for an SD card, into target/dist. An SDK would change its bytes.
dist:
	@N64_INST= N64_GCCPREFIX= BACKEND=builtin cargo ng64 dist $(NAMED)

# The guide, into docs/.vitepress/dist.
docs:
	@cargo ng64 docs

# Ours beside C on libdragon and Tiny3D, into target/bench.tsv. ONLY=mesh picks cases by name.
bench:
	@cargo run --quiet --package ng64-bench -- $(ONLY)

# Accept what every lesson, or LESSON, draws now as its goldens.
goldens:
	BACKEND=builtin cargo ng64 test $(NAMED) --accept

setup:
	@cargo fmt --version && cargo clippy --version || rustup component add rustfmt clippy
	cargo ng64 setup

lint: lint-python
	cargo fmt --all --check
	cargo clippy --workspace --all-targets -- -D warnings
	BACKEND=builtin cargo ng64 build --all --clippy
	@# The starter game and the capstone both call their library `rules`, so they take turns.
	RUSTDOCFLAGS="-D warnings" cargo doc --workspace --no-deps --lib --exclude ng64-starter
	RUSTDOCFLAGS="-D warnings" cargo doc --package ng64-starter --no-deps --lib

# The scripts that make the shared assets.
PYTHON_TOOLS = target/python/bin
lint-python: $(PYTHON_TOOLS)/mypy
	$(PYTHON_TOOLS)/ruff format --check
	$(PYTHON_TOOLS)/ruff check
	$(PYTHON_TOOLS)/mypy common/assets $(wildcard lessons/*/assets/*.py)

$(PYTHON_TOOLS)/mypy:
	python3 -m venv target/python
	$(PYTHON_TOOLS)/pip install --quiet "ruff==0.14.*" "mypy==1.18.*"

clean:
	cargo clean
