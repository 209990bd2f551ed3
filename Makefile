# Every target does its own set-up: a virtual environment here, and the tools in the user's cache.
PYTHON ?= $(shell command -v python3.11 || echo python3)
VENV := .venv
BIN := $(VENV)/bin

.PHONY: demo example try-simulator try-openssl try-psa try-boot test test-builds test-probes test-tools test-stacks test-long prove evidence bench results lint generate clean

demo: $(VENV)/has-base
	$(BIN)/karat demo

EXAMPLE ?= curve448 weierstrass256 identity
example: $(VENV)/has-example
	$(BIN)/python examples/picorv32/run.py $(EXAMPLE)

try-simulator: $(VENV)/has-base
	$(BIN)/karat simulator fast256 -o build/simulator
	cd build/simulator && $(CC) example.c -L. -lkarat_simulator -Wl,-rpath,'$$ORIGIN' -o example && ./example

# Needs the packages openssl and libssl-dev.
try-openssl: $(VENV)/has-base
	$(BIN)/karat provider fast256 -o build/provider
	examples/openssl/try.sh build/provider P-256 X25519

# Needs Debian's apt to fetch the sources, or MBEDTLS=ARCHIVE.
try-psa: $(VENV)/has-base
	$(BIN)/python examples/psa/run.py

try-boot: $(VENV)/has-example
	$(BIN)/python examples/picorv32/run.py boot

test: $(VENV)/has-test
	$(BIN)/pytest -n auto --dist loadfile

# Parts of cores, sideloaded keys, waves and the protected fast256, each of which needs a simulator of its own.
test-builds: $(VENV)/has-test
	$(BIN)/pytest -n auto --dist loadfile -m 'builds and not long'

# The leakage test, the fault campaign and the benchmark, which build simulators with a probe on every register.
test-probes: $(VENV)/has-test
	$(BIN)/pytest -n auto -m probes

# A wheel, and the way to a board: Verilog for old tools, a bitstream, its netlist behind --device, and a LiteX system.
test-tools: $(VENV)/has-test $(VENV)/has-example
	$(BIN)/pytest -n auto --dist loadfile -m tools
	$(BIN)/python examples/litex/soc.py

# The integrations under OpenSSL, Mbed TLS and imgtool. Needs GCC with its sanitisers, and what try-psa needs.
test-stacks: $(VENV)/has-test try-boot
	$(BIN)/pytest -n auto --dist loadfile -m stacks

test-long: $(VENV)/has-test $(VENV)/has-example $(VENV)/has-route $(VENV)/has-schedule
	$(BIN)/pytest -n auto -m 'long or builds'
	$(BIN)/python examples/picorv32/run.py weierstrass521 boot
	$(BIN)/python examples/litex/soc.py

prove: $(VENV)/has-prove
	$(BIN)/pytest -n auto proofs

# Takes hours, and goes on where it was interrupted. EVIDENCE=--help shows how to run a part.
evidence: $(VENV)/has-base
	$(BIN)/python -m karat._evidence $(EVIDENCE)

# Synthesises and routes whatever has changed, which may take hours. BENCH=--help shows how to do less.
BENCH ?= --route
bench: $(VENV)/has-route
	$(BIN)/karat bench --docs docs $(BENCH)

# Measures nothing: marks the stale results, and rewrites the pages that show results. Takes a minute.
results: $(VENV)/has-base
	$(BIN)/karat bench --docs docs --report-only

# The RTL is linted as users get it: the tests run Verilator, slang and Icarus on every export.
lint: $(VENV)/has-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/pytest -q -n auto -m 'lint and not long'

generate: $(VENV)/has-generate $(VENV)/has-schedule
	$(BIN)/python -m karat._generate

clean:
	rm -rf $(VENV) build dist .hypothesis .mypy_cache .pytest_cache .ruff_cache

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Python packages in $(VENV) ..."
	@$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.$(if $(filter base,$*),,[$*])'
	@touch $@
