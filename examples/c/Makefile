# Builds the library and the two C examples. From the top of the repository:
#
#     make -C examples/c run-handles ARGS="expert 7"
#     make -C examples/c run-tutorial

ROOT := ../..
CARGO ?= cargo
CFLAGS ?= -O2 -Wall -Wextra
LDLIBS ?= -lpthread -ldl -lm

TARGET := $(or $(CARGO_TARGET_DIR),$(ROOT)/target)
LIBRARY := $(TARGET)/release/libminesweeper.a
OUT := $(TARGET)/c-examples
HEADERS := $(wildcard $(addprefix $(ROOT)/include/,*.h */*.h */*/*.h))

.PHONY: all run-handles run-tutorial FORCE

all: $(OUT)/handles $(OUT)/tutorial

run-handles run-tutorial: run-%: $(OUT)/%
	@$< $(ARGS)

$(OUT)/handles: handles.c
$(OUT)/tutorial: tutorial/main.c tutorial/game.c tutorial/game.h
$(OUT)/handles $(OUT)/tutorial: $(LIBRARY) $(HEADERS)
	@mkdir -p $(OUT)
	$(CC) -std=c99 $(CFLAGS) -I$(ROOT)/include $(filter %.c,$^) $(LIBRARY) $(LDLIBS) -o $@

# Only Cargo knows whether the library is out of date, so it is always asked.
$(LIBRARY): FORCE
	$(CARGO) rustc --release --lib --features ffi --crate-type staticlib,cdylib --target-dir $(TARGET)
