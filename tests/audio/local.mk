WAVE = tests/support/wave.c tests/support/wave.h

SUITES += tests/audio/synth_test
tests_audio_synth_test_LDADD = libaudio.a $(LDADD)

SUITES += tests/audio/events_test

if SOUND
SUITES += tests/audio/speaker_test
VTERM_SUITES += tests/audio/program_test
endif
tests_audio_speaker_test_SOURCES = tests/audio/speaker_test.c $(WAVE)
tests_audio_speaker_test_LDADD = $(LDADD) $(PROGRAM_LIBS)
tests_audio_program_test_SOURCES = tests/audio/program_test.c $(WAVE) $(PROGRAM_HELPERS)
tests_audio_program_test_LDADD = $(LDADD) $(PTY_LIBS)

# Built with the tests so that it cannot rot.
check_PROGRAMS += tests/audio/write_sounds
tests_audio_write_sounds_LDADD = libaudio.a

PHONY_TARGETS += sounds
sounds: tests/audio/write_sounds$(EXEEXT)
	$(MKDIR_P) sounds
	cd sounds && ../tests/audio/write_sounds
CLEANFILES += sounds/*.wav
