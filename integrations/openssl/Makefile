# SPDX-License-Identifier: Apache-2.0

# Builds karat.so, also for another processor: make CC=arm-linux-gnueabihf-gcc
# It needs OpenSSL's headers: Debian's libssl-dev, or those below the folder that OPENSSL names.

HERE := $(dir $(lastword $(MAKEFILE_LIST)))
SOURCES := $(wildcard $(addprefix $(HERE),*.c ../broker/*.c ../link/*.c ../../driver/*.c ../../driver/generated/*.c))
FOLDERS := $(addprefix $(HERE),. ../broker ../link ../simulator ../../driver ../../driver/generated)
CFLAGS ?= -O2

karat.so: $(SOURCES) $(wildcard $(addsuffix /*.h,$(FOLDERS)))
	$(CC) -std=gnu11 -D_GNU_SOURCE -shared -fPIC -fvisibility=hidden -pthread $(CFLAGS) $(addprefix -I,$(FOLDERS)) \
	    $(if $(OPENSSL),-isystem "$(OPENSSL)/include" -L"$(OPENSSL)/lib" -L"$(OPENSSL)/lib64") \
	    $(SOURCES) $(LDFLAGS) -lcrypto -ldl -o $@
