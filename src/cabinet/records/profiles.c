#include "cabinet/records/profiles.h"

#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/strings.h"
#include "cabinet/records/censor.h"
#include "cabinet/time/calendar.h"
#include "config/encoding.h"

/* A guest's progress is stored under this id, so that it outlasts a power cut with its game. */
enum { GUEST = -1, ABANDONED_DAYS = 180 };

void profiles_init(Profiles *profiles, const Config *config)
{
    *profiles = (Profiles){.count = 1,
                           .list = memory_zeroed((PROFILES_MAX + 1) * sizeof(Profile)),
                           .guest.row.id = GUEST,
                           .config = config};
}

static void forget_progress(Profile *profile)
{
    for (int game = 0; game < SETTINGS_MAX_GAMES; game++)
        free(profile->progress[game].bytes);
    memset(profile->progress, 0, sizeof profile->progress);
}

static bool has_progress(const Profile *profile)
{
    bool any = false;
    for (int game = 0; game < SETTINGS_MAX_GAMES; game++)
        any |= profile->progress[game].size > 0;
    return any;
}

void profiles_free(Profiles *profiles)
{
    for (int i = 0; i < profiles->count; i++)
        forget_progress(&profiles->list[i]);
    forget_progress(&profiles->guest);
    free(profiles->list);
}

static Profile *find(const Profiles *profiles, ProfileId id)
{
    for (int i = 0; i < profiles->count; i++) {
        if (profiles->list[i].row.id == id)
            return &profiles->list[i];
    }
    return NULL;
}

static void keep_progress(Profile *profile, int game, Blob progress)
{
    void *copy = NULL;
    if (progress.size > 0)
        copy = memcpy(memory_zeroed(progress.size), progress.bytes, progress.size);
    free(profile->progress[game].bytes);
    profile->progress[game].bytes = copy;
    profile->progress[game].size = progress.size;
}

static Blob progress_of(const Profile *profile, int game)
{
    return (Blob){profile->progress[game].bytes, profile->progress[game].size};
}

void profiles_load(Profiles *profiles, const StoreRow *row)
{
    if (row->table == STORE_PROFILES && row->profile.id > 0 && profiles->count <= PROFILES_MAX) {
        profiles->list[profiles->count].row = row->profile;
        encoding_make_printable(profiles->list[profiles->count++].row.initials);
    } else if (row->table == STORE_PROGRESS) {
        ProfileId id = row->progress.profile;
        Profile *profile = id == GUEST ? &profiles->guest : find(profiles, id);
        int game = config_find_game(config_schema(profiles->config), row->progress.game);
        if (profile && game >= 0)
            keep_progress(profile, game, row->blob);
    }
}

static void save_profile(Profiles *profiles, const Profile *profile)
{
    store_put(profiles->store, &(StoreRow){STORE_PROFILES, .profile = profile->row});
}

static void save_progress(Profiles *profiles, const Profile *profile, int game, const char *suffix)
{
    StoreRow row = {STORE_PROGRESS, .progress.profile = profile->row.id,
                    .blob = progress_of(profile, game)};
    string_format(row.progress.game, sizeof row.progress.game, "%s%s",
                  config_schema(profiles->config)->game_ids[game], suffix);
    store_put(profiles->store, &row);
}

static void save_all_progress(Profiles *profiles, const Profile *profile)
{
    for (int game = 0; game < SETTINGS_MAX_GAMES; game++) {
        if (profile->progress[game].size > 0)
            save_progress(profiles, profile, game, "");
    }
}

void profiles_save_all(Profiles *profiles)
{
    store_clear(profiles->store, STORE_PROFILES);
    store_clear(profiles->store, STORE_PROGRESS);
    for (int i = 0; i < profiles->count; i++) {
        const Profile *profile = &profiles->list[i];
        if (profile->row.id != PROFILE_HOUSE)
            save_profile(profiles, profile);
        save_all_progress(profiles, profile);
    }
    save_all_progress(profiles, &profiles->guest);
}

/* Whose progress is being added to. */
static Profile *earner(const Profiles *profiles)
{
    bool is_guest = profiles->current == PROFILE_HOUSE &&
                    !config_settings(profiles->config)->scores.shared_progress;
    return is_guest ? (Profile *)&profiles->guest : find(profiles, profiles->current);
}

static const Profile *source(const Profiles *profiles, int game)
{
    return earner(profiles)->progress[game].size > 0 ? earner(profiles) : &profiles->list[0];
}

bool profiles_guest_has_progress(const Profiles *profiles, int game)
{
    return profiles->guest.progress[game].size > 0;
}

/* An idle cabinet signs out at every screen, and must not write each time. */
static void forget_guest(Profiles *profiles)
{
    if (has_progress(&profiles->guest))
        store_drop(profiles->store, &(StoreRow){STORE_PROGRESS, .progress.profile = GUEST});
    forget_progress(&profiles->guest);
}

Blob profiles_progress(const Profiles *profiles, int game)
{
    return progress_of(source(profiles, game), game);
}

void profiles_set_progress(Profiles *profiles, int game, Blob progress)
{
    REQUIRE(progress.size <= PROFILE_PROGRESS_LIMIT);
    Profile *profile = earner(profiles);
    Blob old = progress_of(profile, game);
    if (old.size == progress.size &&
        (old.size == 0 || memcmp(old.bytes, progress.bytes, old.size) == 0))
        return;
    keep_progress(profile, game, progress);
    save_progress(profiles, profile, game, "");
}

void profiles_set_progress_aside(Profiles *profiles, int game)
{
    save_progress(profiles, source(profiles, game), game, ".damaged");
}

const char *profiles_initials(const Profiles *profiles)
{
    return profiles->current == PROFILE_HOUSE ? NULL
                                              : find(profiles, profiles->current)->row.initials;
}

void profiles_switch(Profiles *profiles, ProfileId id)
{
    profiles->current = find(profiles, id) ? id : PROFILE_HOUSE;
}

bool profiles_exist(const Profiles *profiles, ProfileId id)
{
    return find(profiles, id) != NULL;
}

void profiles_reserve_id(Profiles *profiles, ProfileId id)
{
    if (id > profiles->reserved)
        profiles->reserved = id;
}

void profiles_mark_customer(Profiles *profiles, ProfileId id)
{
    Profile *profile = find(profiles, id);
    if (profile)
        profile->is_customer = true;
}

void profiles_sign_out(Profiles *profiles)
{
    profiles->current = PROFILE_HOUSE;
    forget_guest(profiles);
}

int profiles_wait_seconds(const Profiles *profiles)
{
    int64_t wait_us = profiles->try_free_at_us[0] - *profiles->now_us;
    return wait_us > 0 ? (int)((wait_us + US_PER_SECOND - 1) / US_PER_SECOND) : 0;
}

/* The times form a queue, so the first is when the oldest of the last five tries expires. */
static void count_try(Profiles *profiles)
{
    int64_t *times = profiles->try_free_at_us;
    memmove(times, times + 1, (PROFILE_TRIES_PER_MINUTE - 1) * sizeof *times);
    times[PROFILE_TRIES_PER_MINUTE - 1] =
        *profiles->now_us + (int64_t)SECONDS_PER_MINUTE * US_PER_SECOND;
}

static void adopt_guest(Profiles *profiles, Profile *profile)
{
    store_drop(profiles->store, &(StoreRow){STORE_PROGRESS, .progress.profile = GUEST});
    for (int game = 0; game < SETTINGS_MAX_GAMES; game++) {
        if (profile->progress[game].size > 0 || !profiles_guest_has_progress(profiles, game))
            continue;
        keep_progress(profile, game, progress_of(&profiles->guest, game));
        keep_progress(&profiles->guest, game, (Blob){0});
        save_progress(profiles, profile, game, "");
    }
}

static SignIn enter(Profiles *profiles, Profile *profile)
{
    if (profiles->current == PROFILE_HOUSE)
        adopt_guest(profiles, profile);
    profile->row.last_seen = profiles->clock->utc;
    save_profile(profiles, profile);
    profiles->current = profile->row.id;
    return SIGN_IN_DONE;
}

SignIn profiles_sign_in(Profiles *profiles, const char *initials, int code)
{
    if (profiles_wait_seconds(profiles) > 0)
        return SIGN_IN_WAIT;
    for (int i = 1; i < profiles->count; i++) {
        Profile *profile = &profiles->list[i];
        if (profile->row.code == code && strcasecmp(profile->row.initials, initials) == 0)
            return enter(profiles, profile);
    }
    count_try(profiles);
    return SIGN_IN_UNKNOWN;
}

static bool is_expendable(const Profiles *profiles, const Profile *profile)
{
    return !has_progress(profile) || profiles->clock->utc - profile->row.last_seen >
                                         (int64_t)ABANDONED_DAYS * SECONDS_PER_DAY;
}

/* Only an empty or long-abandoned profile gives way, or a prankster could push out the regulars. */
static bool make_room(Profiles *profiles)
{
    for (int i = 1; i < profiles->count; i++) {
        if (!profiles->list[i].is_customer && is_expendable(profiles, &profiles->list[i])) {
            profiles_delete(profiles, profiles->list[i].row.id);
            return true;
        }
    }
    return false;
}

/* It begins as a sign-in and so counts as a try; otherwise it would be a way to guess codes. */
SignIn profiles_create(Profiles *profiles, const char *initials, int code)
{
    if (!initials[strspn(initials, " ")] ||
        blocked_word(initials, &config_settings(profiles->config)->scores))
        return SIGN_IN_BLOCKED;
    SignIn existing = profiles_sign_in(profiles, initials, code);
    if (existing != SIGN_IN_UNKNOWN)
        return existing;
    profiles_reserve_id(profiles, profiles->list[profiles->count - 1].row.id);
    ProfileId id = profiles->reserved + 1;
    if (profiles->count > PROFILES_MAX && !make_room(profiles))
        return SIGN_IN_FULL;
    Profile *profile = &profiles->list[profiles->count++];
    *profile = (Profile){.row = {.id = id, .code = code}};
    string_copy(profile->row.initials, sizeof profile->row.initials, initials);
    return enter(profiles, profile);
}

void profiles_reset(Profiles *profiles, ProfileId id)
{
    Profile *profile = find(profiles, id);
    if (!profile)
        return;
    forget_progress(profile);
    store_drop(profiles->store, &(StoreRow){STORE_PROGRESS, .progress.profile = id});
}

void profiles_delete(Profiles *profiles, ProfileId id)
{
    Profile *profile = find(profiles, id);
    if (!profile || id == PROFILE_HOUSE)
        return;
    profiles_reset(profiles, id);
    store_drop(profiles->store, &(StoreRow){STORE_PROFILES, .profile.id = id});
    profiles->count--;
    memmove(profile, profile + 1,
            (size_t)(profiles->list + profiles->count - profile) * sizeof *profile);
    profiles_switch(profiles, profiles->current);
}
