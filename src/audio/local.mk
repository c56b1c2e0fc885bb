# The only code that sees OpenAL, of which it needs the headers alone.
noinst_LIBRARIES += libaudio.a
libaudio_a_CPPFLAGS = $(AM_CPPFLAGS) $(OPENAL_CFLAGS)
libaudio_a_SOURCES = \
	src/audio/device.h \
	src/audio/recipes.c src/audio/recipes.h \
	src/audio/sound_process.c src/audio/sound_process.h \
	src/audio/speaker.c include/cub3d/audio/speaker.h \
	src/audio/synth.c src/audio/synth.h
if SOUND
libaudio_a_SOURCES += src/audio/openal.c src/audio/openal.h src/audio/openal_device.c
else
libaudio_a_SOURCES += src/audio/no_device.c
endif
