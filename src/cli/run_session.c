#include "cli/run_session.h"

#include <errno.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>

#include "games/catalog.h"

enum { OPEN_FOLDERS = 8 };

static bool make_temporary_dir(Path *path, Error *error)
{
    const char *parent = getenv("TMPDIR");
    Path made = path_join(parent && parent[0] ? parent : "/tmp", "spudcade-XXXXXX");
    if (!mkdtemp(made.text))
        return error_at(error, made.text, 0, "%s", strerror(errno));
    *path = made;
    return true;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static bool assemble(Session *session, SessionPlan plan, Error *error)
{
    Path data = path_data_dir();
    session->art = library_create(data.text, 1, plan.scripted ? LOAD_AT_ONCE : LOAD_IN_BACKGROUND);
    session->sound = sound_open(data.text);
    session->canvas = canvas_create(session->art, data.text, error);
    if (!session->canvas ||
        (!plan.state_dir && !make_temporary_dir(&session->temporary_dir, error)))
        return false;
    CabinetParts parts = {
        .catalog = catalog_games(),
        .config = session->config.config,
        .art = session->art,
        .sound = session->sound,
        .state_dir = plan.state_dir ? plan.state_dir : session->temporary_dir.text,
        .seed = plan.seed,
        .scripted = plan.scripted,
    };
    session->cabinet = cabinet_create(&parts, error);
    return session->cabinet != NULL;
}

bool session_open(Session *session, const Arguments *arguments, SessionPlan plan, Error *error)
{
    *session = (Session){0};
    cli_settings_open(&session->config, arguments);
    session->settings = config_settings(session->config.config);
    if (assemble(session, plan, error))
        return true;
    session_close(session);
    return false;
}

void session_close(Session *session)
{
    if (session->cabinet)
        cabinet_destroy(session->cabinet);
    if (session->temporary_dir.text[0])
        nftw(session->temporary_dir.text, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    if (session->canvas)
        canvas_destroy(session->canvas);
    sound_close(session->sound);
    library_destroy(session->art);
    cli_settings_close(&session->config);
}

MachineRequest session_tick(Session *session, const InputFrame *input, const MachineReport *report,
                            const Viewport *viewport)
{
    /* Before the tick, which is when art is asked for, so that it loads at the right size. */
    library_set_scale(session->art, viewport->scale);
    Rect screen = {0, 0, viewport->size.x, viewport->size.y};
    MachineRequest request = cabinet_tick(session->cabinet, input, report, screen);
    session->asleep = request.asleep;
    return request;
}

const DrawList *session_draw(Session *session, const Viewport *viewport, float blend)
{
    canvas_begin(session->canvas, viewport);
    if (!session->asleep)
        cabinet_draw(session->cabinet, session->canvas, blend);
    return canvas_list(session->canvas);
}

char *session_state_line(Session *session, const Viewport *viewport, bool input_pending)
{
    session_draw(session, viewport, 0);
    return cabinet_state_line(session->cabinet, session->canvas, viewport, input_pending);
}
