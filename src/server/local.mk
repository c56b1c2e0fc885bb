# What the server's processes share, and in ssh/ the ones that face the network.
libarcade_a_SOURCES += \
	src/server/cpu_budget.c src/server/cpu_budget.h \
	src/server/sandbox.c src/server/sandbox.h \
	src/server/ssh/fingerprint.c src/server/ssh/fingerprint.h \
	src/server/ssh/handshake.c src/server/ssh/handshake.h \
	src/server/ssh/host_key.c src/server/ssh/host_key.h \
	src/server/ssh/kexinit.c src/server/ssh/kexinit.h \
	src/server/ssh/libssh.h \
	src/server/ssh/listener.c src/server/ssh/listener.h \
	src/server/ssh/relay.c src/server/ssh/relay.h \
	src/server/ssh/ssh_conn.c src/server/ssh/ssh_conn.h \
	src/server/ssh/ssh_field.h
