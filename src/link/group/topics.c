#include "link/group/topics.h"

#include <ctype.h>
#include <string.h>

#include "base/strings.h"

Topic topic_of(const char *group, const char *login, const char *leaf)
{
    Topic topic = {""};
    string_format(topic.text, sizeof topic.text, "spudcade/%s/%s/%s", group, login, leaf);
    return topic;
}

Topic topic_of_replay(const char *group, const char *login, const char *game, int place, int part)
{
    Label leaf = part == 0 ? label_format("replays/%s/%d", game, place)
                           : label_format("replays/%s/%d/%d", game, place, part + 1);
    return topic_of(group, login, leaf.text);
}

bool topic_match(const char *topic, const char *group, const char *leaf,
                 char login[SETTINGS_WORD_SIZE])
{
    const char *name = string_after(topic, label_format("spudcade/%s/", group).text);
    if (!name)
        return false;
    int length = 0;
    while (isalnum((unsigned char)name[length]) || name[length] == '-' || name[length] == '_')
        length++;
    return length > 0 && name[length] == '/' && string_equal(name + length + 1, leaf) &&
           string_format(login, SETTINGS_WORD_SIZE, "%.*s", length, name);
}

bool topic_match_machine(const char *topic, const char *group, const char *leaf,
                         char login[SETTINGS_WORD_SIZE], char id[TOPIC_ID_LENGTH + 1])
{
    size_t tail = TOPIC_ID_LENGTH + strlen("/") + strlen(leaf);
    if (strlen(topic) < tail)
        return false;
    const char *start = topic + strlen(topic) - tail;
    string_copy(id, TOPIC_ID_LENGTH + 1, start);
    return strspn(id, "0123456789abcdef") == TOPIC_ID_LENGTH &&
           topic_match(topic, group, label_format("%s/%s", id, leaf).text, login);
}
