# SPDX-License-Identifier: Apache-2.0
# Adds the driver to a firmware. Include this after LiteX's common.mak, and before the rule that links $(OBJECTS).

KARAT_LITEX := $(dir $(lastword $(MAKEFILE_LIST)))
KARAT_DRIVER := $(KARAT_LITEX)../driver

CFLAGS += -I$(KARAT_LITEX) -I$(KARAT_DRIVER)
OBJECTS += $(notdir $(patsubst %.c,%.o,$(wildcard $(KARAT_DRIVER)/*.c $(KARAT_DRIVER)/generated/*.c)))
vpath %.c $(KARAT_DRIVER) $(KARAT_DRIVER)/generated
