#include "editor/model/objects/groups.h"

#include "editor/model/index-list.h"
#include "editor/model/objects/object-list.h"

guint cw_cave_measure_group(const CwCave *cave, guint first)
{
    guint end = first + 1;
    while (end < cave->objects->len && cw_object_at(cave->objects, end)->grouped)
        end++;
    return end - first;
}

static guint find_group_start(const CwCave *cave, guint index)
{
    while (index > 0 && cw_object_at(cave->objects, index)->grouped)
        index--;
    return index;
}

GArray *cw_cave_dup_group(const CwCave *cave, guint index)
{
    guint first = find_group_start(cave, index);
    return cw_index_list_new_range(first, cw_cave_measure_group(cave, first));
}
