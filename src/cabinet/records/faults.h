/* A list of what is wrong with the cabinet, most urgent first. */
#pragma once

#include "config/problems.h"
#include "lang/message.h"

enum { MAX_FAULTS = 64 };

typedef struct {
    char text[PROBLEM_SIZE]; /* in English, as the log, the link and a script have it */
    const char *advice;      /* a TR() key to show above it, if it quotes a parser; or NULL */
    bool is_the_owners;      /* it could tell the staff of money or of a setting */
} Fault;

/* Zero `count`. What does not fit is dropped. */
typedef struct {
    int count;
    Fault list[MAX_FAULTS];
} Faults;

/* Adds a message that was made with TR_MESSAGE(), unless it is NULL or "". */
void faults_add(Faults *faults, const char *message);
void faults_add_quotation(Faults *faults, const char *advice, const char *diagnostic);

typedef struct Records Records;

/* Adds what the records know of: storage, pricing, jams, an unset clock, bad settings. */
void faults_add_records(Faults *faults, const Records *records);

/* In the language that is spoken now. */
Message fault_on_screen(const Fault *fault);
