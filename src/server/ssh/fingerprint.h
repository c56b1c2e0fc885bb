/* The fingerprints of ssh keys, in the form that ssh-keygen -l prints. */
#ifndef CUB3D_SERVER_SSH_FINGERPRINT_H
#define CUB3D_SERVER_SSH_FINGERPRINT_H

#include "server/connect_info.h"
#include "server/ssh/libssh.h"

/* For a certificate, it is that of the key inside, which a renewal keeps. False on any failure. */
bool fingerprint_of_key(ssh_key key, Fingerprint *fingerprint);

/* The hash of a whole certificate; empty for a plain key. False on any failure. */
bool fingerprint_of_certificate(ssh_key key, Fingerprint *fingerprint);

#endif
