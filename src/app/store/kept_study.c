#include "app/store/kept_study.h"

#include <inttypes.h>
#include <stdlib.h>

#define FIRST_WORD "ngomoku-study-1"

/* ---- The journal's file ---- */

/* An edit that is still being made comes last, so that it is made if the program is killed. */
static char *journal_text(const KeptStudy *kept, size_t *length)
{
    const Source *source = &kept->source;
    const Study *study = kept->study;
    char *text = NULL;
    FILE *out = open_memstream(&text, length);
    if (!out)
        return NULL;
    fprintf(out, FIRST_WORD " %d %d %d %" PRIx64, (int)source->rule, source->size, source->game,
            source->fingerprint);
    journal_write_word(out, source->encoding);
    journal_write_word(out, source->path);
    fprintf(out, "\n%s%s", study->journal ? study->journal : "", study->draft ? study->draft : "");
    bool failed = ferror(out);
    if (fclose(out) == 0 && !failed)
        return text;
    free(text);
    return NULL;
}

/* Returns the edits that follow the first line, or NULL. */
static char *read_source(char *line, Source *source)
{
    enum { WORD, RULE, SIZE, GAME, FINGERPRINT, ENCODING, PATH, WORDS };
    const char *words[WORDS];
    char *edits = line + strcspn(line, "\n");
    edits += *edits != '\0';
    line[strcspn(line, "\r\n")] = '\0';
    for (int i = 0; i < WORDS; i++)
        words[i] = journal_take_word(&line);
    if (!words[PATH] || strcmp(words[WORD], FIRST_WORD) != 0)
        return NULL;
    source->rule = (ngm_rule)strtol(words[RULE], NULL, 10);
    source->size = (int)strtol(words[SIZE], NULL, 10);
    source->game = (int)strtol(words[GAME], NULL, 10);
    source->fingerprint = strtoull(words[FINGERPRINT], NULL, 16);
    text_copy(source->encoding, ENCODING_SIZE, words[ENCODING]);
    text_copy(source->path, PATH_SIZE, words[PATH]);
    return ngm_rule_name(source->rule) ? edits : NULL;
}

Study *kept_study_read(const Document *journal, Source *source, size_t largest,
                       char message[LOAD_MESSAGE_SIZE])
{
    char *text, *base = NULL;
    size_t length;
    *source = (Source){0};
    int error = document_read(journal, &text, &length);
    char *edits = error ? NULL : read_source(text, source);
    if (edits)
        error = disk_read(PATH_OF(journal->id, STUDY_BASE), largest, &base, &length);
    text_copy(message, LOAD_MESSAGE_SIZE, error ? strerror(error) : tr("it is damaged"));
    Study *study =
        base ? study_new(load_record(base, length, source_request(source), message)) : NULL;
    free(base);
    if (study)
        text_copy(message, LOAD_MESSAGE_SIZE,
                  study_replay(study, edits) ? ""
                                             : tr("Its last edits were damaged, and are left out"));
    free(text);
    return study;
}

/* ---- Opening ---- */

static KeptStudy *resume_claimed(Model *model, const Document *journal)
{
    char message[LOAD_MESSAGE_SIZE] = "";
    KeptStudy *kept = calloc(1, sizeof *kept);
    if (!kept ||
        !(kept->study = kept_study_read(journal, &kept->source, NGM_MAX_FILE_BYTES, message))) {
        model_warn(model, tr("Your unsaved work cannot be read: %s"), message);
        writer_release(&model->files.store->writer, journal->id);
        free(kept);
        return NULL;
    }
    text_copy(kept->id, ID_SIZE, journal->id);
    kept->changes = kept->study->changes;
    model_say(model, "%s", tr("Your unsaved work is back"));
    model_add_warning(model, message);
    return kept;
}

KeptStudy *kept_study_resume(Model *model, const Document *journal)
{
    if (store_claim(model->files.store, model, journal->id))
        return resume_claimed(model, journal);
    model_warn(model, "%s", tr("That study is open, here or in another terminal"));
    return NULL;
}

typedef enum Kinship { OTHER_WORK, SAME_FILE, SAME_START } Kinship;

static Kinship kinship(const Document *journal, const Source *wanted, const GameFile *file)
{
    Source source;
    kept_study_read(journal, &source, 0, (char[LOAD_MESSAGE_SIZE]){0});
    if (strcmp(source.path, wanted->path) != 0)
        return OTHER_WORK;
    if (source.game == wanted->game && source.fingerprint == wanted->fingerprint)
        return SAME_START;
    bool is_of_other_game = source.game && wanted->game && source.game != wanted->game &&
                            source.fingerprint == source_fingerprint(&source, file);
    return *source.path && !is_of_other_game ? SAME_FILE : OTHER_WORK;
}

/* The latest work that is not open and began as `wanted` does, or as any for NULL. */
static KeptStudy *find(Model *model, const Source *wanted, const GameFile *file, bool resumes)
{
    Store *store = model->files.store;
    Documents journals = {0};
    const Document *found = NULL;
    bool is_related = false;
    writer_flush(&store->writer);
    documents_list(PLACE_STUDIES, FIND_LIVE, &journals);
    for (int i = 0; i < journals.count && !found; i++) {
        Kinship kin = wanted ? kinship(&journals.items[i], wanted, file) : SAME_START;
        is_related |= kin != OTHER_WORK && wanted && *wanted->path;
        if (kin == SAME_START && resumes && store_claim(store, model, journals.items[i].id))
            found = &journals.items[i];
    }
    if (is_related && !found)
        model_add_warning(model, tr("There is other unsaved work on this file: press o to see it"));
    KeptStudy *kept = found ? resume_claimed(model, found) : NULL;
    documents_free(&journals);
    return kept;
}

KeptStudy *kept_study_latest(Model *model)
{
    return find(model, NULL, NULL, true);
}

/* A file of one game is its own base, so that a library need not be written out to be kept. */
static bool take_base(KeptStudy *kept, GameFile *file, int game)
{
    const ngm_record *record = kept->study->record;
    kept->source = source_of(ngm_record_game(record), file ? file->request.encoding : NULL);
    if (file)
        source_see(&kept->source, file, game);
    if (file && kept->source.game == 0) {
        kept->base = file->bytes;
        kept->base_length = file->length;
        file->bytes = NULL;
        return true;
    }
    if (ngm_record_write(record, NGM_FORMAT_SGF, &kept->base, (char[NGM_MESSAGE_SIZE]){0}) !=
        NGM_OK)
        return false;
    kept->base_length = strlen(kept->base);
    if (!file)
        kept->source.fingerprint =
            source_fingerprint(&kept->source, &(GameFile){kept->base, .length = kept->base_length});
    return true;
}

KeptStudy *kept_study_begin(Model *model, Study *study, GameFile *file, int game, bool resumes)
{
    KeptStudy fresh = {.study = study};
    bool has_base = study && take_base(&fresh, file, game);
    KeptStudy *kept =
        has_base && (file || resumes) ? find(model, &fresh.source, file, resumes) : NULL;
    if (has_base && !kept && (kept = malloc(sizeof *kept))) {
        *kept = fresh;
        document_new_id(kept->id);
        return kept;
    }
    if (!kept)
        model_warn(model, "%s", describe_status(NGM_NO_MEMORY));
    free(fresh.base);
    study_free(study);
    return kept;
}

KeptStudy *kept_study_begin_bare(Model *model, Study **study, bool resumes)
{
    KeptStudy *kept = kept_study_begin(model, *study, NULL, 0, resumes);
    *study = kept ? kept->study : NULL;
    return kept;
}

/* ---- Following ---- */

static void write_changes(Model *model, KeptStudy *kept)
{
    Writer *writer = &model->files.store->writer;
    size_t length = 0;
    kept->changes = kept->study->changes;
    if (study_is_saved(kept->study)) {
        writer_remove(writer, kept->id, STUDY_JOURNAL);
        free(kept->written);
        kept->written = NULL;
        return;
    }
    if (kept->base)
        writer_write(writer, kept->id, STUDY_BASE, kept->base, kept->base_length, 0);
    kept->base = NULL;
    char *text = journal_text(kept, &length);
    size_t same = 0;
    while (text && kept->written && text[same] && text[same] == kept->written[same])
        same++;
    writer_write(writer, kept->id, STUDY_JOURNAL, text ? strdup(text) : NULL, length, same);
    free(kept->written);
    kept->written = text;
    model->files.loss_is_agreed = false;
}

/* Each key clears the message, so the warning is given again for as long as it holds. */
void kept_study_follow(Model *model, KeptStudy *kept)
{
    if (kept->changes == kept->study->changes)
        return;
    write_changes(model, kept);
    int error = writer_trouble(&model->files.store->writer, FAILED_STUDY);
    if (error)
        model_warn(model, tr("Cannot save: %s"), disk_error_text(error));
}

const char *kept_study_trouble(Model *model)
{
    Writer *writer = &model->files.store->writer;
    writer_flush(writer);
    int error = writer_trouble(writer, FAILED_STUDY);
    return error ? disk_error_text(error) : NULL;
}

void kept_study_end(Model *model, KeptStudy *kept, bool is_in_match)
{
    Writer *writer = &model->files.store->writer;
    bool waits = !study_is_saved(kept->study);
    if (waits && is_in_match && !kept->study->draft) {
        writer_flush(writer);
        waits = writer_trouble(writer, FAILED_GAME);
    }
    if (waits) {
        if (!kept->study->draft)
            study_do(kept->study, VERB_GO);
        bool is_agreed = model->files.loss_is_agreed;
        write_changes(model, kept);
        model->files.loss_is_agreed = is_agreed;
        if (!writer_trouble(writer, FAILED_STUDY) && !model->message[0])
            model_say(model, "%s", tr("The unsaved study is kept: press o to see it"));
    } else if (!kept->base) {
        writer_remove(writer, kept->id, STUDY_JOURNAL);
        writer_remove(writer, kept->id, STUDY_BASE);
    }
    writer_release(writer, kept->id);
    free(kept->base);
    free(kept->written);
    free(kept);
}

const char *kept_study_name(const KeptStudy *kept)
{
    return disk_base_name(kept->source.path);
}
