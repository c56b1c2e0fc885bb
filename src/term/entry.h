/*
 * src/term/cub3d.ti, compiled by "make terminfo" so that building needs no tic. ncurses takes an
 * entry in this form from $TERMINFO, with no file on disk.
 */
#ifndef CUB3D_TERM_ENTRY_H
#define CUB3D_TERM_ENTRY_H

static const char TERMINFO_ENTRY[] =
    "b64:HgIsAA8ADwAuATYAY3ViM2R8Y3ViM2QtdHVpJ3MgdmlldyBvZiBhbnkgQU5TSSB0ZXJtaW5hbAAAAAAAAAAAAAAA"
    "AAAAAAEAUAAAAP____8YAAAA_____________________________________________________wAAAAEAAAAB____"
    "_wAA_____wIA__________8KABsA________________________________________________________________"
    "________HQD_________________________________________________________________________________"
    "____________________________________________________________________________________________"
    "__________________8hAP______________________________________________________________________"
    "____________________________________________________________________________________________"
    "____________________________________________________________________________________________"
    "____________________________________________________________________________________________"
    "____________________________________________________________________________________________"
    "____________________________________________________KgD_______8uAA0AG1tIG1sySgAbWyVpJXAxJWQ7"
    "JXAyJWRIAAoAATA7ABtbJXAxJWRDAAEwOwABJXAxJWQ7AAEAAAAAAAEABAABAAAAUkdCAA==";

#endif
