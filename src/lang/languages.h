/* The languages that a cabinet can speak: English, those shipped, and an operator's PO files. */
#pragma once

#include "base/files.h"
#include "lang/po.h"

enum {
    LANGUAGES_MOST = 16,
    LANGUAGE_CODE_SIZE = 12,
    LANGUAGE_NAME_SIZE = 64,
    LANGUAGE_WORDS_SIZE = 1001,
};

typedef struct {
    char code[LANGUAGE_CODE_SIZE]; /* "de", "pt-BR" */
    char name[LANGUAGE_NAME_SIZE]; /* its own for itself */
    int first_weekday;             /* 0 for Monday */
    Path file;                     /* "" for English */
    uint64_t edition;              /* differs when an operator's file has been changed */
} Language;

typedef struct {
    int count;
    Language list[LANGUAGES_MOST];            /* English is the first */
    char added_initials[LANGUAGE_WORDS_SIZE]; /* that operators' files block */
} Languages;

/* English and the shipped ones. Their files are not read. */
void languages_begin(Languages *languages);

/* Whether a file of that name is meant as a PO file. */
bool languages_is_file(const char *name);

/* Reads an operator's file, which takes the place of any language with the same code. */
void languages_add_file(Languages *languages, const char *path, PoListener listener);
void languages_add_folder(Languages *languages, const char *folder, PoListener listener);

/* By its code or its name, as people type them: `pt_br`, `de_AT.UTF-8`, `Français`, `japanese`.
 * NULL if there is none. */
const Language *languages_find(const Languages *languages, const char *typed);

/* Initials that are rude in English, and in the other shipped languages; parted by spaces. */
const char *languages_english_initials(void);
const char *languages_shipped_initials(void);
